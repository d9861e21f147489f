from pathlib import Path

import pytest

from pipeline.intake.examples import read_examples
from pipeline.support.learning import learn

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def shop():
    return REPOSITORY / "workflows" / "customer_service"


@pytest.fixture(scope="session")
def examples(shop):
    return read_examples(shop / "examples.csv")


@pytest.fixture(scope="session")
def classifier(examples):
    return learn(examples)


@pytest.fixture(scope="session")
def public_data():
    folder = REPOSITORY.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not part of the project, and ../shared/data is absent")
    return folder
