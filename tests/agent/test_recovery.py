"""The durable run, through `map_repo`: what survives, what is redone and what is refused."""

import _thread
import errno
import json
import os
import shutil
import threading
import time
from dataclasses import dataclass, replace
from pathlib import Path

import psutil
import pytest

from ovillo import runner
from ovillo.agent.run_folder import ORIGIN, open_run
from ovillo.agent.subagents import Subagents
from ovillo.agent.trace import MAIN, Asked, Called, UsedTool
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import check
from ovillo.comparison import cost, mapping
from ovillo.comparison.crash import kill_at_barrier
from ovillo.comparison.mapping import map_repo
from ovillo.errors import OvilloError
from ovillo.models.model import Reply
from ovillo.models.prices import Price
from ovillo.prose.forms import find_citations
from ovillo.simulator.api import Fault
from ovillo.simulator.simulated import Simulated
from ovillo.storage import NewerFormat, write_atomic
from ovillo.techniques.recovery import MANIFEST, file_of, read_whole
from ovillo.translation import language as current_language
from ovillo.translation import t
from ovillo.ui.showing import show

FROZEN = Path(__file__).parents[1] / "fixtures" / "run_format_1"
IN_TURN = {"subagents": Subagents(at_once=1), "files_a_step": 2}


def make_repo(root, files):
    for path, text in files.items():
        write_atomic(root / path, text)
    return Repo(root)


def shop(root, names=("cart", "post", "till")):
    files = {
        f"{name}/part{n}.py": f"{name.upper()}_{n} = {n}\n\n\nclass {name.title()}{n}:\n    pass\n"
        for name in names
        for n in range(3)
    }
    files |= {f"{names[0]}/vat.py": "VAT = 21\n", f"{names[-1]}/vat.py": "VAT = 19\n"}
    return make_repo(root, files)


@pytest.fixture
def repo(tmp_path):
    return shop(tmp_path / "shop")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def first(repo, folder):
    return map_repo(folder, repo, **IN_TURN)


def ran(found):
    return [task.id for task in found.tasks if task.ran]


def files_read(found):
    return {use.arguments["path"] for use in found.trace.of(UsedTool) if use.name != "list_files"}


def contents(folder):
    return {
        p.relative_to(folder): p.read_bytes()
        for p in folder.rglob("*.*")
        if p.is_file() and p.parent.name != ".ovillo-locks"
    }


def all_verify(repo, report):
    return {check(repo, citation).status for citation in find_citations(report)} == {"ok"}


def test_the_report_holds_a_fact_that_no_one_package_does(repo, folder, language):
    found = map_repo(folder, repo)
    assert found.complete
    assert list(found.summaries) == ["cart", "post", "till"]
    assert "`VAT = 21` (cart/vat.py:1)\n- `VAT = 19` (till/vat.py:1)" in found.report
    assert all_verify(repo, found.report)
    assert (folder / "report.md").read_text(encoding="utf-8") == found.report


def test_a_finished_run_calls_no_model(first, repo, folder):
    again = map_repo(folder, repo)
    assert (ran(again), again.trace.events, again.report) == ([], [], first.report)


@pytest.mark.parametrize("language", ["es"], indirect=True)
def test_a_killed_task_goes_on_from_its_state(repo, folder, tmp_path, language):
    def work(barrier):
        def watch(task):
            if task.id == "post":
                barrier(current_language())

        map_repo(folder, repo, watch=watch, **IN_TURN)

    assert kill_at_barrier(work) == language
    statuses = [entry["status"] for entry in read_whole(folder / MANIFEST)["tasks"].values()]
    assert statuses == ["done", "running", "pending"]
    resumed = map_repo(folder, repo, **IN_TURN)  # the dead process's lock does not block
    assert files_read(resumed) == {"post/part2.py", *repo.files("till")}
    prompt = resumed.trace.of(Asked, "post")[0].question
    assert "`post/part0.py`" in prompt
    assert "`POST_1 = 1` (post/part1.py:1)" in prompt
    assert resumed.report == map_repo(tmp_path / "unbroken", repo, **IN_TURN).report


def test_a_crash_after_any_write_ends_in_the_same_files(first, repo, folder, tmp_path):
    snapshots = []

    def export(path, text):
        write_atomic(path, text)
        snapshots.append(shutil.copytree(tmp_path / "watched", tmp_path / f"at{len(snapshots)}"))

    map_repo(tmp_path / "watched", repo, export=export, **IN_TURN)
    assert len(snapshots) > 15
    for snapshot in snapshots:
        states = [read_whole(path) for path in snapshot.glob("states/*.json")]
        safe = {path for state in states for path in state["files_done"]}
        assert files_read(map_repo(snapshot, repo, **IN_TURN)) == set(repo.files()) - safe
        assert contents(snapshot) == contents(folder)


@pytest.mark.parametrize("name", [MANIFEST, ORIGIN])
@pytest.mark.parametrize("left", [None, b"", b'{"format": 1, "tasks": {"ca', b"[]", b"\0" * 99])
def test_a_missing_or_cut_off_manifest_is_rebuilt(first, repo, folder, name, left):
    whole = contents(folder)
    (folder / name).unlink() if left is None else (folder / name).write_bytes(left)
    assert map_repo(folder, repo).trace.events == []
    assert contents(folder) == whole


@pytest.mark.parametrize("kinds", [["results"], ["results", "states"]])
@pytest.mark.parametrize(
    "damage", [lambda text: text[:80], lambda text: text.replace("= 2", "= 7")]
)
def test_a_damaged_result_is_redone(first, repo, folder, kinds, damage):
    for kind in kinds:
        path = folder / file_of(kind, "post")
        path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    again = map_repo(folder, repo, **IN_TURN)
    assert (ran(again), again.report) == (["post"], first.report)
    assert files_read(again) == (set(repo.files("post")) if "states" in kinds else set())


def test_files_saved_again_on_windows_are_not_damaged(first, repo, folder):
    for path in folder.rglob("*.json"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert map_repo(folder, repo).trace.events == []


def test_an_edited_package_is_redone_alone(first, repo, folder):
    write_atomic(repo.root / "till/vat.py", "\nVAT = 20\n")
    again = map_repo(folder, repo)
    assert (ran(again), files_read(again)) == (["till"], set(repo.files("till")))
    assert "`VAT = 20` (till/vat.py:2)" in again.conclusion
    assert "VAT = 19" not in again.report


def test_a_repo_may_move_or_have_every_package_edited(first, repo, folder, tmp_path):
    moved = Repo(repo.root.rename(tmp_path / "moved"))
    assert ran(map_repo(folder, moved)) == []
    for name in first.summaries:
        write_atomic(moved.root / name / "new.py", "NEW = 1\n")
    assert ran(map_repo(folder, moved)) == ["cart", "post", "till"]


@pytest.mark.parametrize("manifest", [True, False])
@pytest.mark.parametrize("names", [("oven", "tray", "whisk"), ("till", "post", "cart")])
def test_a_folder_from_another_repo_is_refused_untouched(first, folder, tmp_path, names, manifest):
    if not manifest:
        (folder / MANIFEST).unlink()
    before = contents(folder)
    with pytest.raises(OvilloError, match="another repo"):
        map_repo(folder, shop(tmp_path / "elsewhere" / "shop", names))
    assert contents(folder) == before


@dataclass(frozen=True)
class Parrot:
    """A model that says the same whatever it is asked."""

    says: str = "Nothing."
    label, estimated, window = "parrot", True, 32_000

    def for_run(self, **settings):
        return self

    def send(self, request):
        return Reply([{"type": "text", "text": self.says}], "end_turn", request.tokens, 1)


def test_another_model_is_refused(first, repo, folder):
    with pytest.raises(OvilloError, match="made by the model simulated"):
        map_repo(folder, repo, model=Parrot())


def test_a_second_coordinator_is_refused(repo, folder):
    refusals = []

    def watch(task):
        with pytest.raises(OvilloError, match="Another run") as refusal:
            map_repo(folder, repo)
        refusals.append(refusal)

    assert map_repo(folder, repo, watch=watch).complete
    assert refusals


def test_a_lock_lasts_as_long_as_its_process(repo, folder, tmp_path):
    root, ready = repo.root, tmp_path / "ready"

    def hold():
        with open_run(folder, root, "simulated", {}):
            ready.touch()
            threading.Event().wait()

    with runner.start(hold, seconds=600) as child:
        while child.alive and not ready.exists():
            time.sleep(0.02)
        with pytest.raises(OvilloError, match="Another run"):
            map_repo(folder, repo)
        child.kill()
    assert map_repo(folder, repo).complete


def test_interrupting_the_wait_for_a_barrier_leaves_no_process(tmp_path):
    pid = tmp_path / "pid"

    def work(barrier):
        write_atomic(pid, str(os.getpid()))
        threading.Event().wait()

    def interrupt():
        while not pid.exists():
            time.sleep(0.02)
        _thread.interrupt_main()  # as Jupyter's stop button does

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        kill_at_barrier(work)
    assert not psutil.pid_exists(int(pid.read_text(encoding="utf-8")))


def test_a_folder_may_take_other_packages_of_the_same_repo(repo, folder):
    map_repo(folder, repo, packages=["cart"])
    assert ran(map_repo(folder, repo, packages=["till"])) == ["till"]
    assert ran(map_repo(folder, repo)) == ["post"]


def test_the_views_count_the_tasks_and_keep_names_as_text(tmp_path, folder):
    repo = shop(tmp_path / "shop", ("a&b", "post"))
    map_repo(folder, repo, packages=["a&b"])
    wall = str(show(map_repo(folder, repo)))
    assert "✓ a&amp;b" in wall
    assert "+ post" in wall
    assert "done: 2" in str(show(folder))
    with pytest.raises(OvilloError, match="no readable manifest"):
        show(tmp_path)


@pytest.mark.parametrize("room", range(6))
def test_a_full_disk_leaves_the_old_state_whole(first, repo, folder, monkeypatch, room):
    write_atomic(repo.root / "till/vat.py", "VAT = 20\n")
    before, writes = contents(folder), iter(range(room))

    def fsync(descriptor):
        if next(writes, None) is None:
            os.ftruncate(descriptor, 10)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        with pytest.raises(OvilloError, match="No space left"):
            map_repo(folder, repo, **IN_TURN)
    assert contents(folder).keys() == before.keys()
    assert all(map(read_whole, folder.rglob("*.json")))
    assert contents(folder)[Path("report.md")] == before[Path("report.md")]
    assert ran(map_repo(folder, repo, **IN_TURN)) == ["till"]


@pytest.mark.parametrize("kind", [529, 429, "cut_off"])
def test_a_failed_subagent_is_a_named_gap_and_is_retried(repo, folder, tmp_path, kind, language):
    model = Simulated(fault=Fault(kind, when="post/part2.py"))
    broken = map_repo(folder, repo, model=model, **IN_TURN)
    assert [task.status for task in broken.tasks] == ["done", "failed", "done"]
    assert read_whole(folder / MANIFEST)["tasks"]["post"]["status"] == "failed"
    assert t("runs.gap", task="post", cause=broken.tasks[1].error) in broken.report
    assert not broken.complete
    mended = map_repo(folder, repo, **IN_TURN)
    assert (ran(mended), files_read(mended)) == (["post"], {"post/part2.py"})
    assert mended.report == map_repo(tmp_path / "unbroken", repo, **IN_TURN).report


def test_a_failed_integration_is_a_gap_too(repo, folder):
    broken = map_repo(folder, repo, model=Simulated(fault=Fault(529, when="Integrate")))
    assert not broken.complete
    assert "The packages were not compared" in broken.report
    mended = map_repo(folder, repo)
    assert mended.complete
    assert {call.agent for call in mended.trace.of(Called)} == {MAIN}


def test_a_skipped_task_is_never_silently_left_out(repo, folder):
    found = map_repo(folder, repo, pending=lambda tasks, manifest: tasks[1:])
    assert "`cart` was not finished" in found.report


def test_a_newer_format_is_refused_untouched(first, repo, folder):
    (folder / MANIFEST).write_text(json.dumps({"format": 2}), encoding="utf-8")
    before = contents(folder)
    with pytest.raises(NewerFormat):
        map_repo(folder, repo)
    assert contents(folder) == before


def test_a_run_in_format_1_is_still_resumed(repo, folder):
    shutil.copytree(FROZEN, folder)
    resumed = map_repo(folder, repo)
    assert files_read(resumed) == {"post/part2.py", *repo.files("till")}
    assert "`POST_0 = 0`" in resumed.report
    assert "`VAT = 21`" in resumed.conclusion


def test_nothing_of_the_users_is_written_over(repo, folder):
    with pytest.raises(OvilloError, match="inside the repo"):
        map_repo(repo.root / "run", repo)
    assert not (repo.root / "run").exists()
    write_atomic(folder / "report.md", "Mine")
    with pytest.raises(OvilloError, match="did not write"):
        map_repo(folder, repo)
    with pytest.raises(OvilloError, match="Could not write"):
        map_repo(folder / "report.md", repo)
    assert contents(folder) == {Path("report.md"): b"Mine"}


def test_a_model_cannot_put_a_false_citation_in_the_report(repo, folder):
    says = "- `VAT = 21` (cart/vat.py:1)\n- `VAT = 5` (till/vat.py:1)\n"
    says += "Open questions:\n- Why gone.py:4?"
    found = map_repo(folder, repo, model=Parrot(says))
    assert all_verify(repo, found.report)
    assert "VAT = 5" not in found.report
    assert [len(summary.findings) for summary in found.summaries.values()] == [1, 0, 0]


def test_an_untidy_repo(tmp_path, folder):
    old = b'class Caf\xe9:\r\n    """<img src=x> See gone.py:9."""\r\nOLD = 1\r\n'
    files = {
        "año viejo/mi módulo.py": old,
        "a-b/x.py": 'class Tag:\n    """A <b>bold</b> ![one](x.png)."""\n',
        "A_b/already done.py": "print 'two'\nTWO = 2\n",
        "a b/x.py": "THREE = 3\n",
        "web/app.js": "const SIZE = 3;\n",
        "web/logo.png": b"\x89PNG\0",
        "loose.py": "LOOSE = 1\n",
    }
    repo = make_repo(tmp_path / "untidy", files)
    found = map_repo(folder, repo)
    assert found.complete
    assert len(list(folder.glob("results/*"))) == 6
    assert all(f"`{name} = " in found.report for name in ("OLD", "TWO", "THREE", "LOOSE"))
    assert all_verify(repo, found.report)
    assert "`SIZE = 3`" in found.report.partition("## `web`")[2]


def test_a_huge_package_and_many_packages_stay_within_the_window(tmp_path, folder):
    files = {f"p{n}/m.py": "".join(f"P{n}_{i} = {i}\n" for i in range(20)) for n in range(60)}
    files |= {f"huge/m{n}.py": f"HUGE_{n} = {n}\n" for n in range(200)}
    repo, model = make_repo(tmp_path / "big", files), Simulated()
    found = map_repo(folder, repo, model=model, files_a_step=12)
    assert found.complete
    assert files_read(found) == set(files)
    assert max(summary.tokens for summary in found.summaries.values()) <= 700
    assert found.trace.peak_tokens("huge") < 3_000


def test_a_paid_run_is_rehearsed_on_what_is_left(first, repo, folder, monkeypatch):
    write_atomic(repo.root / "till/vat.py", "VAT = 20\n")
    rehearsal, before = cost.Rehearsal("simulated", Price(1, 1, 1)), contents(folder)

    def forecast(model, run):
        run(replace(rehearsal))
        assert contents(folder) == before

    monkeypatch.setattr(mapping, "forecast", forecast)
    assert len(map_repo(folder, repo).trace.of(Called)) == len(rehearsal.costs) > 0


def test_bad_input_is_named(repo, folder, tmp_path):
    with pytest.raises(OvilloError, match="no package called tills"):
        map_repo(folder, repo, packages=["tills"])
    (tmp_path / "empty").mkdir()
    with pytest.raises(OvilloError, match="no text file"):
        map_repo(folder, Repo(tmp_path / "empty"))
    with pytest.raises(OvilloError, match="without reaching the barrier"):
        kill_at_barrier(lambda barrier: None)


def test_a_task_marked_pending_by_hand_is_done_again_once(first, repo, folder):
    text = (folder / MANIFEST).read_text(encoding="utf-8")
    (folder / MANIFEST).write_text(text.replace('"done"', '"pending"', 1), encoding="utf-8")
    again = map_repo(folder, repo, **IN_TURN)
    assert (ran(again), again.report) == (["cart"], first.report)
    assert len(files_read(again)) == 4
    assert ran(map_repo(folder, repo, **IN_TURN)) == []
