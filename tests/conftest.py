import os

import pytest

pytest_plugins = ["browsing"]


@pytest.fixture(autouse=True, scope="session")
def _default_language():
    os.environ.pop("ASKRULES_LOCALE", None)
