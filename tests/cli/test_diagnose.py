import json
import os
import re
import subprocess
import sys

import pytest

from ovillo.cli.main import main
from tests.claude_code.made_up import Log, troubled


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "config"))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["ovillo", "diagnose", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def file(tmp_path):
    return troubled().write(tmp_path / "session.jsonl")


def test_the_json_has_its_keys_and_the_transcript_is_untouched(run, file, tmp_path):
    before = file.read_bytes(), file.stat().st_mtime_ns
    code, out, _ = run(file, "--json", "--html", tmp_path / "new/page.html")
    found = json.loads(out)
    assert (code, found["replies"], found["skipped_lines"]) == (0, 29, 0)
    assert found["peak_tokens"] == max(troubled().sizes)
    assert {"trigger", "tokens_before", "files_read", "files_named"} <= {*found["compactions"][0]}
    assert {"peak_tokens", "report_tokens"} <= {*found["subagents"][0]}
    assert {"kind", "step", "tokens", "evidence", "lesson"} <= {*found["findings"][0]}
    assert (tmp_path / "new/page.html").read_text(encoding="utf-8").startswith("<!doctype html>")
    assert (file.read_bytes(), file.stat().st_mtime_ns) == before


def test_the_text_ranks_the_symptoms_and_passes_on_no_control_code(run, tmp_path):
    file = troubled("\x1b[2Jshop").write(tmp_path / "a.jsonl")
    _, out, _ = run(file, "--lang", "es")
    assert re.findall(r"(?m)^(\d) \w.* · paso ", out)[:2] == ["1", "2"]
    assert "Remedio:" in out and "/compact " in out and "\x1b" not in out


def test_only_a_citation_that_fails_makes_it_exit_with_1(run, tmp_path):
    (repo := tmp_path / "repo").mkdir()
    (repo / "a.py").write_text("RATE = 5\n")
    for line, expected in ((1, 0), (9, 1)):
        file = Log().say(f"`RATE` is at a.py:{line}.").write(tmp_path / "a.jsonl")
        assert (run(file)[0], run(file, "--repo", repo)[0]) == (0, expected)


def test_the_page_replaces_only_an_earlier_page(run, file, tmp_path):
    out, link = tmp_path / "page.html", tmp_path / "link.html"
    out.write_text("mine")
    assert (run(file, "--html", out)[0], out.read_text()) == (2, "mine")
    assert run(file, "--html", out, "--force")[0] == run(file, "--html", out)[0] == 0
    link.hardlink_to(file)
    for refused in (file, link, tmp_path):
        assert run(file, "--html", refused, "--force")[0] == 2


def test_with_no_file_it_lists_this_folders_sessions_newest_first(run, tmp_path, monkeypatch):
    (folder := tmp_path / "mi código.v2").mkdir()
    monkeypatch.chdir(folder)
    assert "no sessions for this folder" in run()[1]
    kept = tmp_path / "config/projects" / re.sub("[^a-zA-Z0-9]", "-", str(folder.resolve()))
    for age, name in enumerate(["newer", "agent-1", "older"]):
        os.utime(
            Log(f"The {name} one", cwd=str(folder)).say().write(kept / f"{name}.jsonl"),
            (2e9 - age,) * 2,
        )
    Log().write(kept.with_name("-elsewhere") / "other.jsonl")
    Log(cwd=str(tmp_path / "mi_código-v2")).write(kept / "encoded_alike.jsonl")
    listed = json.loads(run("--json")[1])["sessions"]
    assert [each["opening"] for each in listed] == ["The newer one", "The older one"]
    assert str(kept / "older.jsonl") in run()[1]
    assert not re.search("The newer|digo", run("--anonymous")[1])
    assert run("--html", "page.html")[0] == 2


def test_it_imports_nothing_that_is_slow_to_load(file, tmp_path):
    command = ["-X", "importtime", "-m", "ovillo", "diagnose", file, "--html", tmp_path / "a.html"]
    done = subprocess.run(
        [sys.executable, *command], capture_output=True, encoding="utf-8", check=True
    )
    assert "ovillo.claude_code.views.page" in done.stderr
    assert re.findall(r"\b(?:anthropic|IPython|ipywidgets)\b", done.stderr) == []
