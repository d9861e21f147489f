"""An evaluation as one HTML file, which loads nothing and runs no script."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from pipeline.evaluation.evaluating import Evaluation
from pipeline.evaluation.scores import SHARES

LISTED_CASES = 300  # of each kind
LISTED_CONFUSIONS = 20


def report_of(evaluation: Evaluation, cases_name: str) -> bytes:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string((files("pipeline.evaluation") / "report.html").read_text("utf-8"))
    page = template.render(
        vars(evaluation), cases_name=cases_name, labels=SHARES, most=LISTED_CASES, most_confusions=LISTED_CONFUSIONS
    )
    return page.encode(errors="replace")
