import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import random_kills
from ovillo.cli.main import app_with
from ovillo.comparison import choose
from ovillo.errors import OvilloError
from ovillo.simulator.api import Fault
from ovillo.simulator.simulated import Simulated
from ovillo.storage import write_atomic


@pytest.fixture
def repo(tmp_path):
    for package in range(12):
        for module in range(14):
            path = tmp_path / "repo" / f"p{package}" / f"m{module}.py"
            write_atomic(path, f"LIMIT_{package}_{module} = {module}\n")
    return tmp_path / "repo"


def ovillo(*arguments):
    return CliRunner().invoke(app_with(), [*map(str, arguments)], catch_exceptions=False)


def test_a_gap_exits_with_1_and_the_next_run_fills_it(repo, tmp_path, monkeypatch):
    command = ["explore", "--state", tmp_path / "run", "--repo", repo, "--json"]
    with monkeypatch.context() as patch:
        patch.setitem(choose.MODELS, "simulated", lambda: Simulated(fault=Fault(529, "p3/")))
        broken = ovillo(*command)
    assert broken.exit_code == 1
    assert "p3: failed." in broken.stderr
    assert [x["id"] for x in json.loads(broken.stdout)["tasks"] if x["status"] == "failed"] == [
        "p3"
    ]

    mended = ovillo(*command)
    document = json.loads(mended.stdout)
    assert mended.exit_code == 0
    assert [task["id"] for task in document["tasks"] if task["ran"]] == ["p3"]
    assert ovillo(*command[:-1]).stdout == (tmp_path / "run/report.md").read_text("utf-8")
    write_atomic(tmp_path / "whole.md", document["report"])
    cited = ovillo("cite", tmp_path / "whole.md", "--repo", repo, "--json")
    assert cited.exit_code == 0
    assert len({each["symbol"] for each in json.loads(cited.stdout)["citations"]}) == 12 * 14


def test_a_new_goal_reorders_the_map_and_calls_no_model(tmp_path):
    write_atomic(tmp_path / "shop/cart/cart.go", "package cart\ntype Cart struct {\n}\n")
    write_atomic(tmp_path / "shop/till/till.go", "package till\nconst RefundDays = 3\n")
    command = ["explore", "--state", tmp_path / "run", "--repo", tmp_path / "shop", "--json"]
    plain = json.loads(ovillo(*command).stdout)["report"]
    aimed = json.loads(ovillo(*command, "--goal", "why are refunds late").stdout)
    assert plain.index("`Cart`") < plain.index("`RefundDays = 3`")
    assert aimed["report"].index("`RefundDays = 3`") < aimed["report"].index("`Cart`")
    assert not any(task["ran"] for task in aimed["tasks"])


@pytest.mark.parametrize("bad", [["--delay", "-1"], ["--delay", "nan"], ["--model", "oracle"]])
def test_bad_options_are_refused_before_anything_is_written(repo, tmp_path, bad):
    with pytest.raises(OvilloError):
        ovillo("explore", "--state", tmp_path / "run", "--repo", repo, *bad)
    assert not (tmp_path / "run").exists()


@pytest.mark.slow
def test_random_kills_cost_no_finished_work(repo, tmp_path):
    tally = random_kills.trial(kills=5, seed=0, scratch=tmp_path, repo=repo)
    assert tally["kills"] == 5
    assert [fault for fault in random_kills.FAULTS if tally[fault]] == []


def test_the_kills_tool_notices_each_kind_of_loss():
    before = random_kills.Disk({"a": 1}, {"a": 6, "b": 6}, {"a"}, tasks=2)

    def faults(news=(), **changes):
        return set(+random_kills.faults(before, news, replace(before, **changes)))

    assert faults([("b", "12")]) == set()
    assert faults([("b", "")]) == faults(marked_done={"a", "b"}) == {"tasks lost"}
    assert faults([("a", "")]) == faults(results={"a": 2}) == {"tasks redone"}
    assert faults([("b", "6")]) == faults(files_read={"a": 6}) == {"steps lost"}
