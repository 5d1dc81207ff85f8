from ovillo import lab
from ovillo.comparison.probes import definitions
from ovillo.comparison.window import pieces_of
from ovillo.models.model import Request
from ovillo.simulator.api import Fault

CONSTANT = "LATE_CANCEL_CUTOFF_HOURS"


def surveyed(coordinator, names):
    tasks = [lab.Task(name, f"Survey `packages/{package}`.") for name, package in names.items()]
    return lab.Subagents().fan_out(coordinator, tasks)


def marks(agent, about):
    return max(lab.windows({"": agent}, about).html.count("◆") - 1, 0)  # less the legend's


def test_a_name_is_marked_in_the_windows_that_hold_it():
    coordinator = lab.new_agent()
    reports = surveyed(coordinator, {"fares": "fares", "money": "money"})
    assert (marks(coordinator, CONSTANT), marks(coordinator, CONSTANT[:-1])) == (1, 0)
    lab.integrate(coordinator, reports)
    assert marks(coordinator, CONSTANT) == 2


def test_one_block_can_hold_two_definitions_and_naming_them_is_no_evidence():
    findings = [
        f"- `{CONSTANT} = 73` (packages/fares/penalties.py:7)",
        f"- Look for `{CONSTANT}`.",
        f"- `{CONSTANT} = 37` (packages/refunds/policy.py:8)",
    ]
    message = {"role": "user", "content": [{"type": "text", "text": "\n".join(findings)}]}
    request = Request("Be brief.", (message,))
    pieces = pieces_of(request, definitions(lab.sample_repo(), CONSTANT))
    assert [piece.label for piece in pieces if piece.evidence] == findings[::2]
    assert sum(piece.tokens for piece in pieces) == request.tokens


def test_two_lines_of_evidence_in_a_row_get_a_mark_each():
    agent = lab.new_agent()
    places = {73: "fares/penalties.py:7", 37: "refunds/policy.py:8"}
    text = "\n".join(f"`{CONSTANT} = {n}` (packages/{place})" for n, place in places.items())
    agent.messages.append({"role": "user", "content": [{"type": "text", "text": text}]})
    assert marks(agent, CONSTANT) == 2


def test_titles_and_task_names_stay_text():
    coordinator = lab.new_agent()
    surveyed(coordinator, {'"><i>': "money"})
    assert "<i>" not in lab.windows({"<i>": coordinator, "idle": lab.new_agent()}, "<i>").html


def test_an_answer_names_the_model_that_gave_it():
    assert "simulated" in lab.show("An answer.", by=lab.new_agent()).html
    assert "simulated" not in lab.show("A text.").html


def test_a_failed_report_shows_why():
    [report] = surveyed(lab.new_agent(model=lab.Simulated(fault=Fault(529))), {"money": "money"})
    assert "529" in lab.show(report).html
