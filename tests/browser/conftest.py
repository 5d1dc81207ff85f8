"""Real JupyterLab under Playwright. `Lab`, in tools/lab_driver.py, lists what a test can do.

def test_a_lesson(lab):
    lab.open("en/01_degradation.ipynb")
    lab.run_all()
    lab.save()
    lab.reopen()
    assert lab.errors() == lab.overlapping_text() == []
"""

import pytest

from lab_driver import OVILLO_LAB, PLAIN_LAB, Lab, chromium, find_chromium, serve
from ovillo.workspace import make_workspace

LAUNCHERS = {
    "ovillo lab": OVILLO_LAB,
    "jupyter lab": PLAIN_LAB,
    "ovillo lab --lang es": (*OVILLO_LAB, "--lang", "es"),
}


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def needs_chromium():
    if not find_chromium():
        pytest.skip("browser tests need Chromium: put it on the PATH, or name it in CHROMIUM")


@pytest.fixture
def launcher():
    """`ovillo lab`, unless a test is parametrised with `launcher`."""
    return "ovillo lab"


@pytest.fixture
def lab(launcher, tmp_path):
    """A tab on a new learner's workspace, `lab.server.folder`. It may call no other host."""
    make_workspace(tmp_path / "workspace")
    # Playwright holds an event loop while it runs, so it must not outlive the test.
    with (
        serve(tmp_path / "workspace", tmp_path, LAUNCHERS[launcher]) as server,
        chromium() as browser,
    ):
        tab = Lab(browser, server)
        yield tab
        assert tab.outside_requests == []
