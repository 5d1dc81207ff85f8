from measure import Cells, measure

REPEATED, REUSED, REINVENTED = "repeated calls", "helpers reused", "helpers reinvented"
TOKENS = "total tokens"


def test_only_a_summary_on_the_topic_gets_the_helpers_reused_cheaply(seeds):
    figures = measure("05", seeds)
    nothing, summary = figures["nothing"], figures["the summary"]
    assert summary[REPEATED] == 0 < nothing[REPEATED]
    assert nothing[REUSED] == 0 < summary[REUSED]
    assert summary[REINVENTED] == 0 < nothing[REINVENTED]
    assert nothing["passed"] < summary["passed"] == 4

    reminder, transcript = figures["a reminder"], figures["the transcript"]
    assert min(reminder[REUSED], transcript[REUSED]) > 0.9 * summary[REUSED]
    assert transcript[REPEATED] < nothing[REPEATED] < reminder[REPEATED]
    assert 5 * summary[TOKENS] < nothing[TOKENS] < min(reminder[TOKENS], transcript[TOKENS])

    assert figures["a wrong summary"][REUSED] == 0
    assert figures["a vague summary"][REPEATED] > nothing[REPEATED]
    assert figures["one name"][REINVENTED] == figures["every finding"][REINVENTED] == 0
    assert figures["every finding"][TOKENS] > 2 * summary[TOKENS]


def test_a_fresh_start_from_the_summary_does_the_next_task_in_a_small_window(language):
    cells = Cells("05")
    carrying_on, fresh = cells.long_session, cells.lab.new_agent()
    test = fresh.ask(cells.lab.hand_over(cells.summary, cells.tasks)[0].question)
    assert "canned_booking" in test
    assert fresh.trace.peak_tokens() < carrying_on.trace.peak_tokens() / 10
