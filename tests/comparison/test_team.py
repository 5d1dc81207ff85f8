from ovillo import lab
from ovillo.simulator.api import Fault

CONSTANT = "LATE_CANCEL_CUTOFF_HOURS"


def surveyed(coordinator, names):
    tasks = [lab.Task(name, f"Survey `packages/{package}`.") for name, package in names.items()]
    return lab.Subagents().fan_out(coordinator, tasks)


def marks(agent, about):
    return lab.windows({"": agent}, about).html.count("◆") - 1  # less the legend's


def test_a_name_is_marked_in_the_windows_that_hold_it():
    coordinator = lab.new_agent()
    reports = surveyed(coordinator, {"fares": "fares", "money": "money"})
    assert (marks(coordinator, CONSTANT), marks(coordinator, CONSTANT[:-1])) == (1, 0)
    lab.integrate(coordinator, reports)
    assert marks(coordinator, CONSTANT) == 2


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
