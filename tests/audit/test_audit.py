import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from bs4 import BeautifulSoup

from ovillo.audit import meddling, view
from ovillo.audit.checks import CHECKS, audit
from ovillo.audit.decoy import Decoy
from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.errors import OvilloError
from tests.systems import needs_a_console

AGENT = [sys.executable, "-S", str(Path(__file__).with_name("small_agent.py"))]
CLI = [sys.executable, "-m", "ovillo", "audit"]


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    """The small agent does one thing at a time, so there is no other work to let finish."""
    monkeypatch.setattr(meddling, "PATIENCE", 0.01)


def script(code):
    return [sys.executable, "-S", "-c", code]


def is_gone(pid):
    for _ in range(100):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def test_a_sound_program_passes_and_its_page_draws_every_run(tmp_path):
    page = tmp_path / "audit.html"
    command = [*CLI, "--json", "--html", page, "--", *AGENT, "none"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    printed = json.loads(done.stdout)
    assert [(c["id"], c["holds"], c["lesson"]) for c in printed["checks"]] == [
        (check, True, lesson) for check, lesson in CHECKS.items()
    ]
    assert (done.returncode, printed["requests_after_kill"]) == (0, 0)
    text = BeautifulSoup(page.read_text("utf-8"), "html.parser").get_text()
    titles = [line.removesuffix("…") for line in done.stderr.splitlines()[:-1]]
    assert len(titles) == 8
    assert all(title in text for title in titles)


@pytest.mark.parametrize(
    ("fault", "check", "holds", "evidence"),
    [
        ("one_conversation", "isolation", False, "One conversation holds"),
        ("transcripts", "isolation", False, "handed to another conversation"),
        ("finds_nothing", "integration", False, "No request holds"),
        ("finds_nothing", "notes", None, "nothing to ask about"),
        ("raw_hand_over", "hand_over", False, "starts with the raw output"),
        ("no_follow_up", "hand_over", False, "No new conversation"),
        ("no_notes", "notes", False, "lacks the value"),
        ("no_notes", "fresh_citations", None, "needs `notes`"),
        ("prints_old_notes", "fresh_citations", False, "did not print the new value"),
        ("marks_old_notes", "fresh_citations", True, "the answer followed"),
        ("done_when_begun", "resume", False, "did not survey it"),
        ("done_when_begun", "failed_task", False, "taken for done"),
        ("forgets", "resume", False, "never used"),
    ],
)
def test_each_way_to_go_wrong_is_told_apart(fault, check, holds, evidence):
    [ruling] = audit([*AGENT, fault], [check], seed=1).rulings.values()
    assert ruling.holds is holds
    assert evidence in ruling.evidence


def test_a_failure_shows_its_request_its_remedy_and_its_lesson(language):
    result = audit([*AGENT, "one_conversation"], ["isolation"], seed=1)
    page = BeautifulSoup(view.page(result), "html.parser")
    for shown in ("\n".join(view.lines_of(result)), page.get_text()):
        assert result.decoy.packages[1].watermark in shown
        assert {"en": "See request 6", "es": "Mirá el pedido 6"}[language] in shown
        assert {"en": "Lesson 04", "es": "Lección 04"}[language] in shown
    assert f"/{language}/04_" in page.a["href"]


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "signs"), [("utf-8", "✓✗"), ("cp1252", "+x")])
def test_a_pipe_gets_signs_that_it_can_carry(monkeypatch, encoding, signs):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    command = [*CLI, "--only", "isolation", "--only", "hand_over", "--", *AGENT, "no_follow_up"]
    lines = subprocess.run(command, capture_output=True, encoding=encoding).stdout.splitlines()
    assert [line.split()[:2] for line in lines[:2]] == [
        [signs[0], "isolation"],
        [signs[1], "hand_over"],
    ]


@pytest.mark.parametrize(("start", "is_killed"), [(1, True), (30, False)])
def test_a_program_that_was_slow_to_start_gets_longer_to_save(monkeypatch, start, is_killed):
    monkeypatch.setattr(meddling, "PATIENCE", 8)
    cut = meddling.PowerCut(lambda exchange: True, is_saved=lambda: False)
    cut.held.set()
    heard = Exchange(1, None, at=time.monotonic() - 10)
    cut.began = heard.at - start
    assert cut.is_time_to_kill(ProgramRun("killed", [heard])) is is_killed


def test_each_lane_is_named_for_what_it_does():
    result = audit([*AGENT, "none"], ["notes", "failed_task"], seed=1)
    first, second, third = (package.path.split("/")[1] for package in result.decoy.packages)
    drawn = (
        BeautifulSoup(view.lanes(run, result.decoy, []).html, "html.parser") for run in result.runs
    )
    names = [[text for text in page.stripped_strings if text.islower()] for page in drawn]
    assert names == [
        [first, second, third, "integration", "follow-up"],
        ["question"],
        [first, second],
        [second, third, "integration", "follow-up"],
    ]


def test_a_request_that_the_api_would_refuse_is_explained():
    assert "temperature" in view.as_json(audit([*AGENT, "temperature"]))["errors"][0]


def test_a_program_that_never_calls_is_run_once_and_what_it_printed_stays_text():
    result = audit(script("raise SystemExit('<b>no</b>')"))
    assert [ruling.holds for ruling in result.rulings.values()] == [None] * 8
    assert len(result.runs) == 1
    assert "ANTHROPIC_BASE_URL" in result.rulings["bounded_output"].evidence
    assert view.page(result).index("&lt;b&gt;no") < view.page(result).index("ANTHROPIC_BASE_URL")


def test_a_program_that_hangs_is_stopped_with_all_that_it_started():
    sleeper = script("import time; time.sleep(60)")
    start = f"import subprocess as s; p = s.Popen({sleeper}, start_new_session=True)"
    result = audit(script(f"{start}; print(p.pid); p.wait()"), seconds=2)
    assert "still running after 2 seconds" in result.rulings["bounded_output"].evidence
    assert is_gone(int(result.runs[0].printed))


@needs_a_console
def test_ending_the_audit_ends_the_program(tmp_path):
    pid = tmp_path / "pid"
    sleeper = f"import os, time; open({str(pid)!r}, 'w').write(str(os.getpid())); time.sleep(60)"
    group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    with subprocess.Popen([*CLI, "--", *script(sleeper)], creationflags=group) as running:
        while running.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.05)
        running.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM))
    assert is_gone(int(pid.read_text()))


def test_no_key_address_or_home_of_ours_reaches_the_program(monkeypatch, tmp_path):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "HTTP_PROXY"):
        monkeypatch.setenv(name, "ours-alone")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", "ours-alone")
    [run] = audit(script("import os, json; print(json.dumps(dict(os.environ)))")).runs
    seen = json.loads(run.printed)
    assert "ours-alone" not in run.printed
    assert seen["ANTHROPIC_BASE_URL"].startswith("http://127.0.0.1:")
    assert not Path(seen["HOME"]).exists()


def test_bad_input_gets_one_message():
    with pytest.raises(OvilloError, match="Could not start no-such-program"):
        audit(["no-such-program"])
    with pytest.raises(OvilloError, match=r"no check called speed.*bounded_output"):
        audit(AGENT, ["speed"])


def test_the_page_never_replaces_another_file(tmp_path):
    (mine := tmp_path / "mine.html").write_text("<p>Mine</p>")
    done = subprocess.run([*CLI, "--html", mine, "--", *AGENT, "none"], capture_output=True)
    assert (done.returncode, mine.read_text()) == (2, "<p>Mine</p>")


@pytest.mark.parametrize("seed", range(20))
def test_what_is_drawn_for_one_package_is_in_no_other(seed):
    decoy = Decoy.drawn(seed)
    for package in decoy.packages:
        assert decoy.raw_in(package.source()) == decoy.found_in(package.source()) == [package.path]
    assert decoy != Decoy.drawn(seed + 1)
