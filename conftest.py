"""Which tests a run includes: the everyday ones, or with `--all` or a path, the slow ones too."""

from importlib.util import find_spec

import pytest

# requirements.txt alone is enough to check the notebooks.
collect_ignore = [] if find_spec("hypothesis") else ["tests"]


def pytest_report_header():
    return [
        "Checking only the notebooks. `python start.py test` runs the rest." for _ in collect_ignore
    ]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Include the slow tests, and every seed.")


def pytest_collection_modifyitems(config, items):
    if not (config.getoption("--all") or config.args_source is pytest.Config.ArgsSource.ARGS):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
