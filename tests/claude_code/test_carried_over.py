"""Where a new task begins, and what a fresh start there would have saved."""

import pytest

from ovillo.claude_code.symptoms.carried_over import HAND_OVER, natural_breaks
from tests.claude_code.made_up import FARES, PREAMBLE, Log


def committed(log):
    return log.commit().say()


def other_files(log):
    return log.task("fares", 10)


def comes_back(log):
    return same_files(log.say().user("It broke the refunds."))


def same_files(log):
    return log.edit("refunds/m0.py")


def breaks_in(log, folder):
    thread = log.say().diagnosed(folder).transcript.main
    return [(step.number, signs) for step, signs in natural_breaks(thread)]


@pytest.mark.parametrize(
    ("ending", "next_turn", "signs"),
    [
        (committed, other_files, ["commit", "other_files"]),
        (lambda log: log.bash("gh pr create").say(), other_files, ["pull_request", "other_files"]),
        (lambda log: log.commit().say("Shall I push?"), other_files, ["commit", "other_files"]),
        (committed, lambda log: same_files(log.on_branch("fares")), ["commit", "other_branch"]),
        (committed, lambda log: log.on_branch("fares").bash("git push"), None),
        (committed, lambda log: log.edit("a.py").edit("b.py"), None),
        (committed, lambda log: comes_back(other_files(log)).edit("refunds/m1.py"), None),
        (committed, lambda log: same_files(other_files(log)), None),
        (committed, lambda log: other_files(log.bash("git log -p refunds/m0.py")), None),
        (lambda log: log.say().wait(600), other_files, None),
        (lambda log: log.todos(a="pending").todos(a="completed").say(), other_files, None),
        (lambda log: committed(log.todos(a="pending")), other_files, None),
        (Log.commit, other_files, None),
        (lambda log: committed(log).user("A plan?").say("Edit them."), other_files, None),
    ],
)
def test_a_break_is_where_committed_work_gives_way_to_other_work(
    tmp_path, ending, next_turn, signs
):
    log = ending(Log().task("refunds", 10))
    first = len(log.sizes) + 1
    assert breaks_in(next_turn(log.user(FARES)), tmp_path) == ([(first, signs)] if signs else [])


@pytest.mark.parametrize(
    ("answer", "prompt"),
    [("Done.", "Yes, go on with that."), (f"Next: {FARES}", FARES), ("Done.", f"{FARES} Why?")],
)
def test_a_go_ahead_an_echo_or_a_question_is_no_break(tmp_path, answer, prompt):
    log = Log().task("refunds", 10).commit().say(answer).user(prompt)
    assert breaks_in(other_files(log), tmp_path) == []


def test_the_saving_is_what_a_session_that_did_start_afresh_saves(tmp_path):
    def second_task(log):
        return log.task("fares", 50).chat(20).read("refunds/m0.py", 5).say()

    whole = Log().task("refunds").commit().say()
    before, window = list(whole.sizes), whole.size
    [found] = second_task(whole.user(FARES)).diagnosed(tmp_path).symptoms
    fresh = Log(FARES)
    fresh.size += HAND_OVER + (window - PREAMBLE) // 3  # and one of the three files
    really = sum(whole.sizes) - sum([*before, window, *second_task(fresh).sizes])
    assert (found.kind, found.step) == ("carried_over", 9)
    assert found.quotes == [f"> {FARES}", "refunds/m0.py"]
    assert found.cost == pytest.approx(really, rel=0.02)
    assert f"about {round(100 * found.cost / sum(whole.sizes))}% fewer" in found.sentence


def test_a_second_break_counts_only_what_the_first_left_to_save(tmp_path, language):
    log = Log()
    for name in "abcd":
        log.task(name).chat(3).user("Commit.").commit().say().user(FARES)
    diagnosis = log.say().diagnosed(tmp_path)
    first, second = diagnosis.symptoms
    task = (diagnosis.sizes[12] - diagnosis.sizes[0]) * 12  # one task's tokens, through another
    assert (first.step, first.variant, second.variant) == (25, "first", "further")
    assert first.tokens == pytest.approx(2 * second.tokens, rel=0.01)
    assert 0.7 * task < second.cost < 1.1 * task
    assert str(second.step) in second.sentence


def test_a_rewind_before_the_break_hides_nothing_and_a_compaction_ends_the_saving(tmp_path):
    log = Log().task("refunds").say()
    tip, size = log.tip, log.size
    log.user("Wrong way.").say()
    log.tip, log.size = tip, size
    log.user("Commit.").commit().say().user(FARES).task("fares", 10).chat(9)
    last = len(log.sizes)
    [found] = log.compact("So far.").chat(2).diagnosed(tmp_path).symptoms
    assert found.tokens == pytest.approx(size - PREAMBLE, rel=0.01)
    assert found.figures["last"] == last


def test_a_break_that_would_save_little_is_not_told(tmp_path):
    log = Log().task("refunds", 100).commit().say().user(FARES).task("fares", 10)
    assert log.chat(20).diagnosed(tmp_path).symptoms == []
