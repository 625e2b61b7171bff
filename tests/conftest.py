import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """Commands that the tests run leave the user's cache alone, and speak the default language."""
    os.environ["ASKRULES_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ.pop("ASKRULES_LOCALE", None)
