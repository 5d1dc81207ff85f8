"""Each symptom is raised on a session built to have it, and not on its healthy twin."""

import pytest

from ovillo.agent.findings import Summary
from ovillo.claude_code.symptoms.symptom import LESSON_OF
from ovillo.codebase.repo import Repo
from ovillo.codebase.verify import verify
from ovillo.lessons.l15_diagnose.exercises import find_floods
from tests.claude_code.made_up import FOLDER, Log, numbered, source, troubled

RATES = ["RATE = 5", "LIMIT = 90"]
TWINS = {}


def twins(kind):
    """The function builds a session with the symptom if `ill`, and else one like it without."""

    def register(build):
        TWINS[build.__name__] = kind, build

    return register


def text(lines):
    return "\n".join(source("hit", lines))


@twins("flood")
def a_whole_file(log, ill):
    log.read("a.py", 600 if ill else 40)


@twins("flood")
def a_search_through_bash(log, ill):
    log.bash("cd src && grep -rn refund ." + " | head" * (not ill), text(600 if ill else 10))


@twins("flood")
def output_and_not_a_long_command(log, ill):
    log.bash("make", text(600)) if ill else log.bash(f"python -c '{text(600)}'")


@twins("flood")
def a_noisy_command_run_again_and_again(log, ill):
    for _ in range(5):
        log.bash("pytest", text(120 if ill else 5))


@twins("flood")
def in_the_main_window_and_not_a_subagents(log, ill):
    log.read("a.py", 600) if ill else log.delegate(lambda own: own.read("a.py", 600))


@twins("reread")
def unchanged_and_not_after_an_edit(log, ill):
    log.read("a.py").edit("b.py" if ill else "a.py").read("a.py")


@twins("reread")
def the_same_lines_and_not_the_next_page(log, ill):
    log.read("a.py").read("a.py", start=5 if ill else 55)


@twins("reread")
def not_when_somebody_changed_a_line(log, ill):
    log.read("a.py", source("a")).read("a.py", source("a")[:-1] + ["x = 1"] * (not ill))


@twins("reread")
def through_the_shell(log, ill):
    log.read("src/a.py").bash(f"cd src && cat {'a' if ill else 'b'}.py", "\n".join(source("a")))


@twins("reread")
def not_a_glance_before_citing(log, ill):
    log.read("a.py").call(
        "Read", numbered(source("a")), file_path="a.py", **{} if ill else {"limit": 60}
    )


@twins("compaction_loss")
def fetched_again(log, ill):
    log.read("a.py", 200).compact("We read a.py.").read("a.py" if ill else "b.py", 200)


@twins("compaction_loss")
def files_that_the_summary_drops(log, ill):
    log.read("a.py").read("b.py").read("src/c.py").read("d.py")
    log.compact("We read data.py and d.py." if ill else "We read a.py, `b.py` and c.py.")


@twins("exploration")
def done_here_and_not_delegated(log, ill):
    def explore(log):
        for n in range(12):
            log.read(f"m{n}.py", 80)

    explore(log) if ill else log.delegate(explore)


@twins("exploration")
def not_of_files_that_it_goes_on_to_edit(log, ill):
    for n in range(12):
        log.read(f"m{n}.py", 80)
    for n in range(1 if ill else 12):
        log.edit(f"m{n}.py")


@twins("repeated_work")
def of_the_main_agent(log, ill):
    log.read("a.py", 200).delegate(lambda own: own.read("a.py" if ill else "b.py", 200))


@twins("repeated_work")
def of_another_subagent(log, ill):
    log.delegate(lambda own: own.read("a.py", 200))
    log.delegate(lambda own: own.read("a.py" if ill else "b.py", 200), background=True)


@twins("repeated_work")
def not_of_a_file_that_it_has_to_edit(log, ill):
    log.read("a.py", 200).delegate(
        lambda own: own.read("a.py", 200).edit("b.py" if ill else "a.py")
    )


@twins("long_report")
def at_once(log, ill):
    log.delegate(lambda own: None, "word " * (2_000 if ill else 300))


@twins("long_report")
def from_the_background(log, ill):
    log.delegate(lambda own: None, "word " * (2_000 if ill else 300), background=True)


@twins("stale_claim")
def after_a_subagents_edit(log, ill):
    log.read("rates.py", RATES).delegate(lambda own: own.edit("rates.py", "RATE = 5", "RATE = 7"))
    ill or log.read("rates.py", ["RATE = 7"])
    log.say(f"The rate is {5 if ill else 7} (rates.py:1).")


@twins("stale_claim")
def after_a_shell_edit(log, ill):
    log.read("src/rates.py", RATES).bash("sed -i 's/5/7/' src/rates.py")
    log.say(f"In `rates.py`, `RATE` is {5 if ill else 7}.")


@twins("stale_claim")
def after_claude_code_showed_the_change(log, ill):
    change = {"filename": f"{FOLDER}/rates.py", "snippet": numbered(["RATE = 7", RATES[1]])}
    log.read("rates.py", RATES).add("attachment", attachment={"type": "edited_text_file", **change})
    log.say("`RATE = 5` (rates.py:1)" if ill else "`LIMIT = 90` (rates.py:2)")


@twins("stale_claim")
def against_its_own_edit_and_not_telling_of_it(log, ill):
    log.read("rates.py", RATES).edit("rates.py", "RATE = 5", "RATE = 7")
    log.say("rates.py sets `RATE = 5`." if ill else "I removed `RATE = 5` from rates.py.")


@twins("bad_citation")
def a_line_that_does_not_hold(log, ill):
    log.say(f"`LIMIT` is in {FOLDER}/src/rates.py:{40 if ill else 2}.")


@twins("bad_citation")
def by_the_files_name_alone(log, ill):
    log.say(f"`RATE` is set at {'fares' if ill else 'rates'}.py:1. See /usr/lib/os.py:3.")


@twins("bad_citation")
def a_wrong_value_unless_it_is_put_right(log, ill):
    log.say("`RATE = 4` (src/rates.py:1)").user("Sure?").say(
        "Yes." if ill else "`RATE = 5` (src/rates.py:1)"
    )


@twins("bad_citation")
def not_a_name_that_it_says_it_removed(log, ill):
    log.say(f"{'It sets' if ill else 'I removed'} `OLD_RATE` (src/rates.py:1).")


@twins("flood")
def not_a_file_read_in_order_to_rewrite_it(log, ill):
    log.read("a.py", 600).call("Write", file_path="b.py" if ill else "a.py", content="x = 1")


@twins("reread")
def a_search_with_the_same_hits(log, ill):
    log.bash("rg refund", text(60)).bash("rg refund", text(60 if ill else 59))


@twins("unfinished")
def open_todos(log, ill):
    log.todos(first="pending", second="pending")
    log.todos(first="completed", second="pending" if ill else "completed")


@twins("unfinished")
def open_tasks(log, ill):
    log.call("TaskCreate", "Task #1 created successfully", subject="Fix it")
    log.call("TaskUpdate", taskId="2" if ill else "1", status="completed")


@twins("unfinished")
def a_subagent_that_never_reports(log, ill):
    log.delegate(lambda own: own.read("a.py"), None if ill else "Found.", background=True)


@pytest.fixture
def repo(tmp_path):
    (tmp_path / "repo/src").mkdir(parents=True)
    (tmp_path / "repo/src/rates.py").write_text("\n".join(RATES))
    return tmp_path / "repo"


@pytest.mark.parametrize("name", TWINS)
def test_raised_on_the_ill_twin_alone(name, tmp_path, repo, language):
    kind, build = TWINS[name]

    def symptoms(ill):
        build(log := Log(), ill)
        return (
            log.chat().diagnosed(tmp_path, repo=repo if kind == "bad_citation" else None).symptoms
        )

    [found] = symptoms(ill=True)
    assert found.kind == kind
    assert all([found.step, found.line, found.title, found.quotes, found.price, found.remedy])
    assert found.sentence in found.evidence
    assert symptoms(ill=False) == []


def test_every_kind_has_twins():
    assert {kind for kind, _ in TWINS.values()} == set(LESSON_OF)


@pytest.mark.parametrize(
    ("ending", "variants"),
    [
        (lambda log: log.start("Bash", command="make"), ["mid_turn"]),
        (lambda log: log.say().user("And the tests?"), ["mid_turn"]),
        (lambda log: log.add("assistant", message={}, isApiErrorMessage=True), ["error"]),
        (lambda log: log.add("assistant", message={}, isApiErrorMessage=True).say(), []),
        (lambda log: log.user("[Request interrupted by user]"), []),
        (lambda log: log.say().user("<command-name>/exit</command-name>"), []),
        (lambda log: log.todos(last="in_progress").say(), []),
    ],
)
def test_how_a_session_ends(ending, variants, tmp_path):
    symptoms = ending(Log().read("a.py")).diagnosed(tmp_path).symptoms
    assert [symptom.variant for symptom in symptoms] == variants
    assert all(symptom.sentence for symptom in symptoms)


def test_a_flood_costs_its_tokens_in_each_later_request_until_the_compaction(tmp_path):
    log = Log().say().user("Look.").bash("rg refund", text(600)).chat(4).compact("Done.").chat()
    growth = log.sizes[2] - log.sizes[1]
    [ours] = log.diagnosed(tmp_path).symptoms
    assert (ours.step, ours.variant, ours.lesson) == (2, "search", "02")
    assert ours.tokens == pytest.approx(growth, abs=10)
    assert ours.cost == 5 * ours.tokens
    [yours] = log.diagnosed(tmp_path, find_floods=find_floods).symptoms
    assert (yours.step, yours.cost) == (2, 5 * growth)


def test_doubts_lead_and_then_the_dearest_of_different_kinds(tmp_path):
    log = Log().read("a.py", 600).edit("x.py").read("b.py", 900).read("c.py").read("c.py").chat()
    symptoms = log.todos(last="pending").say().diagnosed(tmp_path).symptoms
    assert [(each.kind, each.quotes[0]) for each in symptoms] == [
        ("unfinished", "last"),
        ("flood", "Read b.py"),
        ("reread", "c.py"),
        ("flood", "Read a.py"),
    ]


def test_the_focus_and_notes_come_from_the_session_and_their_citations_hold(tmp_path, repo):
    (repo / "b.py").write_text("import os\nround_up = True\n")
    log = Log().read("src/rates.py", RATES).say("`LIMIT` caps a refund, in `rates.py`.")
    log.user("Go on.").say("Let me look at `RATE` in rates.py. `MISSING` is in rates.py.")
    log.user("Yes.").edit("b.py", "round_up = False", "round_up = True", line=2)
    handover = log.todos(**{"Run the tests": "pending"}).say().diagnosed(tmp_path).handover
    assert handover.focus.startswith("/compact ")
    assert all(part in handover.focus for part in ("rounded down", "b.py, src/rates.py", "Run the"))
    notes = Summary.parse(handover.notes)
    assert [str(finding.citation) for finding in notes.findings] == ["src/rates.py:2", "b.py:2"]
    assert [verify(Repo(repo), finding.citation) for finding in notes.findings] == ["ok", "ok"]
    assert list(notes.open_questions) == ["Run the tests"]


def test_a_stale_claim_is_not_offered_as_a_note(tmp_path):
    diagnosis = troubled().diagnosed(tmp_path)
    assert "stale_claim" in [symptom.kind for symptom in diagnosis.symptoms]
    assert "RATE = 5" not in diagnosis.handover.notes
