import os
import signal

import pytest
from hypothesis import settings

from ovillo import translation
from tests.claude_stand_in import api, on_claude  # noqa: F401 (fixtures)
from tests.default_claude_code import claude_code  # noqa: F401

settings.register_profile("kit", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("kit")

# A shell's background job starts with Ctrl-C ignored, and the tests of interrupts would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)

for name in list(os.environ):
    if name.startswith(("ANTHROPIC_", "CLAUDE_", "OVILLO_")):
        del os.environ[name]


@pytest.fixture(autouse=True)
def fresh_learner(tmp_path_factory, monkeypatch):
    """Every test starts in English, with no progress."""
    monkeypatch.setenv("OVILLO_HOME", str(tmp_path_factory.mktemp("home")))
    translation.set_language("en")
    yield
    translation.set_language("en")  # a module's fixture is made before the next test's own


@pytest.fixture(params=translation.LANGUAGES)
def language(request, fresh_learner):
    """Runs a test once in each language."""
    translation.set_language(request.param)
    return request.param


@pytest.fixture(params=["en", pytest.param("es", marks=pytest.mark.slow)])
def seeds(request, fresh_learner):
    """For a lesson's measure: a few seeds, or in English with `--all` the five that we publish."""
    translation.set_language(request.param)
    return range(5 if request.config.getoption("--all") and request.param == "en" else 3)
