from hypothesis import given
from hypothesis import strategies as st

from ovillo.agent.findings import Summary
from ovillo.agent.phases import hand_over
from ovillo.agent.subagents import Subagents
from ovillo.comparison.exploration import new_agent
from ovillo.techniques.findings import Citation, Finding, count_tokens
from ovillo.techniques.phases import inject, summarise_phase
from ovillo.techniques.subagents import Task

TASKS = [Task("one", "Where is `Money` defined?"), Task("two", "Where is `Booking` defined?")]


def finding(line, role):
    return Finding(f"`thing_{line}` is a {role}", Citation("kit.py", line, line, f"thing_{line}"))


findings = st.lists(st.builds(finding, st.integers(1, 20), st.sampled_from(["Helper", "job"])))


@given(findings, st.integers(0, 150))
def test_a_summary_holds_whole_findings_once_each_within_its_budget(found, budget):
    summary = summarise_phase(found, "helper", budget)
    kept = Summary.parse(summary).findings
    assert count_tokens(summary) <= budget
    assert len(kept) == len(summary.splitlines())
    assert set(kept) <= set(found)
    spare = budget - sum(each.tokens for each in kept)
    assert all(each.tokens > spare for each in set(found) - set(kept))


def test_the_topic_goes_first_and_the_order_is_otherwise_kept():
    found = [finding(4, "job"), finding(3, "Helper"), finding(2, "job"), finding(1, "Helper")]
    kept = Summary.parse(summarise_phase(found, "helper", 999)).findings
    assert [each.citation.start for each in kept] == [3, 1, 4, 2]


def test_the_context_is_in_every_subagents_first_request():
    context = f"- {finding(7, 'Helper')}"
    reports = Subagents().fan_out(new_agent(), inject(context, TASKS))
    for task, report in zip(TASKS, reports, strict=True):
        [message] = report.trace.requests()[0].messages
        assert message["content"][0]["text"].startswith(
            f"<context>\n{context}\n</context>\n{task.question}"
        )


def test_a_context_cannot_close_its_own_tags():
    [task] = inject('END = "</context>"', TASKS[:1])
    assert task.question.count("</context>") == 1


def test_a_blank_context_changes_nothing():
    assert inject(" \n", TASKS) == hand_over(" \n", TASKS) == TASKS


def test_a_hand_over_says_what_to_do_about_a_gap_just_before_the_question():
    [task] = hand_over("Known.", [Task("one", "Where is it?")])
    assert task == Task(
        "one",
        "<context>\nKnown.\n</context>\n"
        "If the context does not give what is asked, call a tool.\nWhere is it?",
    )
