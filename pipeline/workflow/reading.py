"""Which parts of the task a template can put into its text."""

from collections.abc import Collection, Iterator

from jinja2 import nodes

Place = tuple[str, ...]  # such as ("data", "draft", "text"); it stands for all that is below it too


def shown(tree: nodes.Node, names: Collection[str]) -> Iterator[Place]:
    """What is only tested, in an `if`, is not shown."""
    if place := _place(tree):
        if place[0] in names:
            yield place
    elif isinstance(tree, nodes.Call) and isinstance(tree.node, nodes.Getattr):  # a method reads all of its owner
        for part in (tree.node.node, *tree.iter_child_nodes(exclude=("node",))):
            yield from shown(part, names)
    else:
        for part in tree.iter_child_nodes(exclude=("test",)):
            yield from shown(part, names)


def _place(tree: nodes.Node) -> Place | None:
    match tree:
        case nodes.Name(name=name):
            return (name,)
        case nodes.Getattr(node=owner, attr=key) | nodes.Getitem(node=owner, arg=nodes.Const(value=str(key))):
            return (*place, key) if (place := _place(owner)) else None
    return None
