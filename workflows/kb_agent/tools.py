"""The agent's tools. The model sees each one's name, docstring and parameters."""

import ast
import operator
from decimal import Decimal, DecimalException
from typing import Annotated

from pydantic import Field

from pipeline import CallError, tool

# A stand-in for your shop's system.
ORDERS = {
    "B-1001": {"state": "delivered", "item": "city bike, size M"},
    "B-1002": {"state": "on its way", "item": "spare battery", "arrives_in_days": 2},
    "B-1003": {"state": "being packed", "item": "helmet", "arrives_in_days": 4},
}

LARGEST = 10**15
SIGNS = {ast.UAdd: operator.pos, ast.USub: operator.neg}
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


@tool(effect="none")
def order_status(order_id: Annotated[str, Field(max_length=20)]) -> dict[str, object]:
    """Look up where an order is, by the order number that the user gave."""
    order_id = order_id.strip(" #").upper()
    if order_id not in ORDERS:
        raise CallError("NO_SUCH_ORDER", f"there is no order {order_id}")
    return {"order_id": order_id, **ORDERS[order_id]}


@tool(effect="none")
def calculate(expression: Annotated[str, Field(max_length=200)]) -> dict[str, object]:
    """Work out an arithmetic expression of numbers, + - * / ** and brackets."""
    try:
        value = _value(ast.parse(expression.strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        raise CallError("BAD_EXPRESSION", "use only numbers, + - * / ** and brackets") from None
    except DecimalException:
        raise CallError("NO_RESULT", "it has no value, or too large a one") from None
    return {"expression": expression, "value": int(value) if value == int(value) else float(value)}


def _value(node: ast.expr) -> Decimal:
    """Decimals have a fixed precision, so 0.1 + 0.2 is 0.3 and no power takes long."""
    match node:
        case ast.Constant(value=number) if type(number) in (int, float):
            value = Decimal(str(number))
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in SIGNS:
            value = SIGNS[type(sign)](_value(operand))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in OPERATORS:
            value = OPERATORS[type(op)](_value(left), _value(right))
        case _:
            raise ValueError
    if abs(value) > LARGEST:
        raise DecimalException
    return value
