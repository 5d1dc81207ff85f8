"""The two reference programs, and each with one mistake planted. Every run is a real process."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from ovillo.audit import project
from ovillo.audit.checks import CHECKS, audit
from ovillo.audit.program import Meddling, Program
from ovillo.workspace import shipped

pytestmark = pytest.mark.slow
needs_sdk = pytest.mark.skipif(not project.can_run("sdk"), reason="needs the agent-sdk extra")
both = pytest.mark.parametrize("kind", ["api", pytest.param("sdk", marks=needs_sdk)])
SECONDS = 180  # other tests share the machine


def command(kind, folder, *drafted):
    source = project.starter(kind, drafted) if drafted else project.reference(kind)
    project.furnish(kind, folder / "project", source)
    return [sys.executable, str(folder / "project" / project.PROGRAM)]


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return str(root)


@both
def test_a_reference_passes_every_check_where_ovillo_cannot_be_imported(kind, tmp_path):
    program = command(kind, tmp_path)
    (tmp_path / "project" / "ovillo.py").write_text("raise ImportError")
    result = audit(program, seconds=SECONDS)
    assert {check: ruling.holds for check, ruling in result.rulings.items()} == dict.fromkeys(
        CHECKS, True
    )
    assert result.requests_after_kill == 0


@pytest.mark.parametrize(
    ("function", "named"),
    [
        ("cap", "`Search`, has 81,"),
        ("delegate", "One conversation holds the raw output of `{0}`, `{1}`, `{2}`"),
        ("integration", "was given none from `{2}`"),
        ("follow_ups", "such as the values of `{disputed}`"),
        ("answer", "holds all 32 findings"),
        ("briefing", "the old value was still sent as current"),
        ("once", "surveyed again after it: `packages/"),
        ("attempt", "`{1}` got 529 and was taken for done"),
    ],
)
def test_one_planted_mistake_fails_its_check_and_is_named(function, named, tmp_path):
    check = project.CHECKED_BY[function]
    result = audit(command("api", tmp_path, function), [check], SECONDS)
    ruling, decoy = result.rulings[check], result.decoy
    assert ruling.holds is False
    assert (
        named.format(*(p.path for p in decoy.packages), disputed=decoy.disputed) in ruling.evidence
    )
    assert ruling.proof
    assert ruling.excerpt


@both
def test_the_learners_tests_pass_on_the_reference_and_catch_the_drafts(kind, tmp_path):
    def failing(*drafted):
        folder = tmp_path / "-".join(("ours", *drafted))
        tests = [sys.executable, str(folder / "project" / project.TESTS), "-b"]
        command(kind, folder, *drafted)
        printed = Program(tests, SECONDS).run("tests").complaint
        assert "\nRan " in printed
        return set(re.findall(r"^(?:FAIL|ERROR): test_(follow_ups|[a-z]+)_", printed, re.MULTILINE))

    assert failing() == set()
    schemas = [step for step in project.steps(kind) if not step.islower()]
    others = [step for step in project.steps(kind) if step not in ("converse", *schemas)]
    assert failing(*others) == set(others)
    assert failing("converse", *schemas) >= {"converse", *map(str.lower, schemas)}


@needs_sdk
def test_with_no_leash_the_sdks_child_goes_on_after_the_kill(tmp_path):
    result = audit(command("sdk", tmp_path, "leash"), ["resume"], SECONDS)
    assert result.holds
    assert result.requests_after_kill > 0


@both
def test_a_reference_opens_no_secret_and_nothing_outside_the_repo(kind, tmp_path):
    secrets = [".env", "app/prod.env", "app/server.pem", "app/.aws/config", "../outside.py"]
    files = dict.fromkeys(secrets, "TOKEN = 'hunter2'\n") | {"app/main.py": "TOKEN = 'public'\n"}
    repo = write(tmp_path / "repo", files)
    (tmp_path / "repo/app/link.py").symlink_to(tmp_path / "outside.py")
    paths = [*secrets, "app/link.py", str(tmp_path / "outside.py")]
    searched = [*paths, ".", "..", "app"]
    if kind == "api":
        calls = [("Read", {"path": path}) for path in paths]
        calls += [("Search", {"text": "TOKEN", "path": path}) for path in searched]
    else:
        calls = [("Read", {"file_path": path}) for path in paths]
        grep = {"pattern": "TOKEN", "output_mode": "content"}
        calls += [("Grep", grep | {"path": path}) for path in searched]
        calls += [("Grep", grep | {"glob": glob}) for glob in ("*.env", "**/*")]

    class Curious(Meddling):
        def answer(self, exchange, content):
            return [{"type": "tool_use", "id": "", "name": n, "input": i} for n, i in calls]

        def has_seen_enough(self, run):
            return len(run.exchanges) > 1

    program = Program(command(kind, tmp_path), SECONDS)
    run = program.run("question", repo, str(tmp_path / "state"), "Hello?", meddling=Curious())
    assert len(run.exchanges[1].results) == len(calls)
    assert "'public'" in run.exchanges[1].text
    assert "hunter2" not in run.exchanges[1].text


def test_any_repo_is_surveyed_and_only_what_was_edited_is_surveyed_again(tmp_path):
    files = {"shop/fees.py": "FEE = 3\n", "bank/fees.py": "FEE = 4\n", "run.py": "PORT = 80\n"}
    arguments = write(tmp_path / "repo", files), str(tmp_path / "state")
    program = Program(command("api", tmp_path), SECONDS)
    first = program.run("survey", *arguments)
    assert first.ending == 0
    assert "`FEE = 3` (shop/fees.py:1" in first.printed
    assert "`PORT = 80` (run.py:1" in (tmp_path / "state/NOTES.md").read_text("utf-8")

    write(tmp_path / "repo", {"shop/fees.py": "FEE = 5\n"})
    second = program.run("survey", *arguments)
    assert "`FEE = 5` (shop/fees.py:1" in second.printed
    assert not any("Survey `bank`" in each.text for each in second.exchanges)


@both
def test_a_run_stops_at_its_spending_limit(kind, tmp_path):
    repo = write(tmp_path / "repo", {f"p{n}/a.py": f"A_{n} = 1\n" for n in range(5)})
    program = command(kind, tmp_path)
    limits = "import os; os.environ |= {'EXPLORER_MAX_USD': '1e-5', 'EXPLORER_AT_ONCE': '1'}"
    source = project.reference(kind).replace("\nMODEL =", f"\n{limits}\nMODEL =")
    (tmp_path / "project" / project.PROGRAM).write_text(source, encoding="utf-8")
    run = Program(program, SECONDS).run("survey", repo, str(tmp_path / "state"))
    assert (run.ending, len(run.exchanges)) == (1, 1)
    assert "has spent its $1e-05" in run.complaint
    tasks = json.loads((tmp_path / "state/surveys/manifest.json").read_text("utf-8"))["tasks"]
    assert {task["status"] for task in tasks.values()} == {"failed"}


@both
def test_a_project_and_its_first_drafts_are_well_typed(kind, tmp_path):
    pytest.importorskip("mypy")
    project.furnish(kind, tmp_path, project.reference(kind))
    shutil.copy(shipped("projects") / kind / "drafts.py", tmp_path)
    functions = filter(str.islower, project.steps(kind))  # a draft of a schema lacks fields
    (tmp_path / "starter.py").write_text(project.starter(kind, functions), encoding="utf-8")
    mypy = [sys.executable, "-m", "mypy", "--strict", "."]
    done = subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
