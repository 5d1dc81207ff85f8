"""nbval ties the shipped outputs to the real SDK. Here they are held against the prose."""

import html
import json
import re
import tomllib

import nbformat
import pytest
from nbclient import NotebookClient

from benchmark.grading import paste_solutions
from new_learner import environment
from ovillo.classroom.grading import choose_exercises, grade
from ovillo.lessons.l12_agent_sdk.exercises import MAX_LINES
from ovillo.lessons.l12_agent_sdk.experiment import (
    REQUIREMENT,
    VERSION,
    is_installed,
)
from ovillo.lessons.l12_agent_sdk.setup import USAGE
from ovillo.lessons.l12_agent_sdk.stored_results import TAG
from ovillo.models.prices import DEFAULT, PRICES
from ovillo.simulator.api import Simulator
from ovillo.simulator.server import serving
from ovillo.study import progress
from ovillo.syllabus import notebook_name
from ovillo.translation import t
from ovillo.workspace import home, shipped
from tests.notebook_runs import run

FOLDER = shipped("notebooks")
VALUE = "FARE_HOLD_MINUTES = 23"
NO_SDK = "import sys; sys.modules['claude_agent_sdk'] = None  # as if it were not installed"
# What asyncio's selector loop does on Windows, and what the bench does about it there.
NO_SUBPROCESSES = """import asyncio
from ovillo.lessons.l12_agent_sdk.setup import await_cells_on
kernel = asyncio.get_running_loop()
kernel._make_subprocess_transport = asyncio.BaseEventLoop()._make_subprocess_transport
await_cells_on(asyncio.new_event_loop())"""
BACKGROUND = """from ovillo.lessons.l12_agent_sdk.experiment import Bench
environment = Bench._environment
Bench._environment = lambda bench: environment(bench) | {"CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": ""}
"""
needs_the_sdk = pytest.mark.skipif(not is_installed(), reason="needs the agent-sdk extra")


def lesson(language="en"):
    return nbformat.read(FOLDER / language / notebook_name("12"), 4)


def shown(cell):
    """A cell's outputs as a reader sees them, with every fold open."""
    parts = (each.get("text") or each.data["text/html"] for each in cell.outputs)
    return html.unescape(re.sub(r"<[^>]+>", "", "".join(parts)))


def output_of(notebook, code):
    (cell,) = (c for c in notebook.cells if c.cell_type == "code" and code in c.source)
    return shown(cell)


def bears_out_the_prose(notebook):
    uncapped, capped = re.findall(r"'Booking'\) → (\d+)", output_of(notebook, "side_by_side"))
    assert int(capped) == MAX_LINES < int(uncapped)

    assert "Grep(" in output_of(notebook, "lab.show(bench, phase_2)")
    opening = output_of(notebook, "bench.subagents")
    assert "HoldSweeper" in opening
    assert "packages/inventory" not in opening
    informed = output_of(notebook, "[informed]")
    assert VALUE in informed
    assert not re.search(r"(Grep|Read|Glob)\(", informed)

    on_disk, after_compaction = output_of(notebook, "forgotten").split("\n", 1)
    assert VALUE in on_disk
    assert VALUE not in after_compaction
    assert VALUE in output_of(notebook, "remembered")


def test_the_stored_results_bear_out_the_prose(language):
    notebook = lesson(language)
    bears_out_the_prose(notebook)
    assert REQUIREMENT not in json.dumps(notebook), "it was built without the SDK"
    assert any(VERSION in cell.source for cell in notebook.cells)


def test_one_version_of_the_sdk_is_named_everywhere(pytestconfig, language):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))
    assert project["project"]["optional-dependencies"]["agent-sdk"] == [REQUIREMENT]
    assert REQUIREMENT in t("doctor.no_sdk")


@pytest.mark.slow
def test_without_the_sdk_it_shows_the_stored_results_and_checks_the_exercises(language, tmp_path):
    notebook = lesson(language)
    paste_solutions(notebook)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(NO_SDK))
    learner = environment(tmp_path) | {"OVILLO_HOME": str(home())}
    NotebookClient(notebook, timeout=600).execute(cwd=str(tmp_path), env=learner)

    assert f"%pip install {REQUIREMENT}" in output_of(notebook, "lab.sdk_bench()")
    assert progress.exercise_results() == {"cap_grep": True, "define_subagent": True}
    for ran, stored in zip(notebook.cells[1:], lesson(language).cells, strict=True):
        if TAG in stored.metadata.get("tags", []):
            label = t("sdk.stored" if stored.outputs else "sdk.not_run")
            assert shown(ran) == label + shown(stored)


@needs_the_sdk
@pytest.mark.slow
def test_it_runs_with_background_subagents_on_a_kernel_that_starts_no_process(tmp_path):
    notebook = lesson()
    notebook.cells[:0] = map(nbformat.v4.new_code_cell, [NO_SUBPROCESSES, BACKGROUND])
    notebook.cells.append(nbformat.v4.new_code_cell("print(bench.requests)"))
    run(notebook, tmp_path)

    assert "<task-notification>" in notebook.cells[-1].outputs[0].text
    assert t("sdk.stored") not in json.dumps(notebook)
    bears_out_the_prose(notebook)


def test_the_exercises_are_graded_without_the_sdk(tmp_path):
    notebook = lesson()
    paste_solutions(notebook)
    for cell in notebook.cells:  # an import that would fail, if grading ran it
        cell.source = cell.source.replace("claude_agent_sdk", "not_installed")
    nbformat.write(notebook, tmp_path / "Student.ipynb")

    (student,) = grade(tmp_path, exercises=choose_exercises("12")).students
    assert [verdict.passed for verdict in student.verdicts.values()] == [True, True]


@needs_the_sdk
@pytest.mark.slow
def test_on_claude_every_call_goes_through_the_cap(tmp_path):
    """The API is a loopback stand-in that streams, and that signs its thinking blocks."""
    key, api = "sk-ant-dummy-4f1c9e27", Simulator(window=1_000_000, thinking=True)
    credentials, usages, objections = set(), [], []

    def answer(path, content, headers):
        credentials.add((headers["Authorization"], headers["x-api-key"]))
        response = api.handle(path, content)
        if usage := re.search(rb'"usage": (\{"input_tokens[^{}]*\})', response.body):
            usages.append(json.loads(usage[1]))
        elif response.status != 200:
            objections.append(response.body)
        return response

    notebook = lesson()
    notebook.cells.append(nbformat.v4.new_code_cell("print(bench.model.budget.spent)"))
    with serving(answer) as url:
        chosen = {"OVILLO_MODEL": "claude", "ANTHROPIC_API_KEY": key, "ANTHROPIC_BASE_URL": url}
        client = NotebookClient(notebook, timeout=600)
        client.execute(cwd=str(tmp_path), env=environment(tmp_path) | chosen)

    bears_out_the_prose(notebook)
    assert credentials == {(f"Bearer {key}", None)}
    assert key not in json.dumps(notebook)
    # After /compact the SDK sends an old thinking block back, is refused, and goes on without it.
    assert all(b"thinking block" in objection for objection in objections)
    kinds = {"fresh": "input", "written": "cache_creation_input", "read": "cache_read_input"}
    billed = sum(
        PRICES[DEFAULT].of(
            output=usage["output_tokens"],
            **{kind: usage.get(f"{key}_tokens", 0) for kind, key in kinds.items()},
        )
        for usage in usages
    )
    assert float(shown(notebook.cells[-1])) == pytest.approx(billed)

    assert "cost roughly" in output_of(notebook, "lab.sdk_bench()")
    calls, tokens = USAGE["12"]
    assert len(usages) == pytest.approx(calls, rel=0.2)
    sent = sum(n for usage in usages for key, n in usage.items() if "input" in key)
    assert sent == pytest.approx(calls * tokens, rel=0.25)
