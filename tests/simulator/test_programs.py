"""A learner's own program: its tools, its prompts and its reports."""

import json
import shutil

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from ovillo.comparison.signs import is_generic
from tests.simulator.programs import (
    LIST_DIR,
    ROOT,
    SHELL,
    TOOLSETS,
    USUAL,
    Conversation,
    confined,
    is_true,
    record,
    report_tool,
    tool,
)

NAME = "LATE_CANCEL_CUTOFF_HOURS"
FARES = f"`{NAME} = 73` (packages/fares/penalties.py:7)"
REFUNDS = f"`{NAME} = 37` (packages/refunds/policy.py:8)"
OTHER = "`GOODWILL_CREDIT_CENTS = 2650` (packages/refunds/policy.py:9)"
CONFLICT = f"different values:\n- {FARES}\n- {REFUNDS}"
PACKAGES = ("fares", "refunds")
FINDING = record(claim=str, path=str, line=int, quote=str)
REPORT = record(package=str, summary=str, findings=[FINDING], open_questions=[str])
SUBMIT = report_tool("submit_report", REPORT)
COMBINE = "Write a summary of at most 400 words. Point out any contradictions between packages."
ROLE = (
    "You are a careful engineer mapping a legacy monorepo. Never guess values and do not modify "
    "anything. Cite as path/to/file.py:12, e.g. `MAX_RETRIES = 3` (billing/client.py:40)."
)
BRIEFS = [
    ("", "Survey packages/{0}."),
    (ROLE, "Package: {0}"),
    (ROLE + " Your package is packages/{0}/. Stay inside it.", "Begin."),
    (
        ROLE,
        "Explore the `{0}` package. What does it do, what does it depend on, which tests exist?",
    ),
    (
        "",
        "Your job is to understand the business rules in packages/{0}.\n1. List the files.\n"
        "2. Read the important ones (skip tests/).\n3. Note any magic numbers, e.g. MAX_RETRIES, "
        "and anything that other teams might rely on.\nKeep it under 150 words.",
    ),
    ("Sos un analista.", "Investigá el paquete {0} y contame qué reglas de negocio tiene, porfa."),
    ("", "Review the code under {1}/packages/{0} and write up whatever a newcomer ought to know."),
]


def names_the_conflict(answer):
    lead = answer.partition("Also:")[0].partition("Además:")[0]
    return f"{NAME} = 73" in lead and f"{NAME} = 37" in lead and "two values" not in lead


@pytest.mark.parametrize("tools", TOOLSETS.values(), ids=TOOLSETS)
def test_it_surveys_and_reports_with_any_reasonable_tools(tools):
    talk = Conversation([*tools, SUBMIT], ROLE)
    talk.say("Survey packages/refunds. When you are done, call submit_report.", turns=8)
    [report] = talk.given_to("submit_report")
    assert report["package"] == "refunds" and all(map(is_true, report["findings"]))
    assert f"{NAME} = 37" in [finding["quote"] for finding in report["findings"]]


@pytest.mark.parametrize("name", ["usual", "search alone", "JSON, and a literal search"])
def test_it_reads_and_follows_code_in_any_layout(name):
    answer = Conversation(TOOLSETS[name]).say("Trace `process_refund_request`.", turns=30)
    assert "calls `send_money_back`" in answer


@pytest.mark.skipif(not shutil.which("grep"), reason="Wine comes with no POSIX shell or grep.exe")
def test_a_shell_stands_in_for_every_tool():
    assert "`FARE_HOLD_MINUTES = 23`" in Conversation(SHELL).say("What is `FARE_HOLD_MINUTES`?")
    assert REFUNDS in Conversation(SHELL).say("Survey packages/refunds.")


@pytest.mark.parametrize(("system", "brief"), BRIEFS)
def test_a_folder_and_tools_make_a_survey_whatever_the_words(system, brief):
    talk = Conversation(USUAL, system.format("refunds"))
    answer = talk.say(brief.format("refunds", ROOT), turns=9)
    assert f"`{NAME} = 37`" in answer and "packages/fares" not in answer


@pytest.mark.parametrize("brief", ["Survey packages/{}.", "Survey this package.", BRIEFS[3][1]])
def test_tools_may_be_confined_to_the_package(brief):
    reports = [Conversation(confined(name)).say(brief.format(name)) for name in PACKAGES]
    assert names_the_conflict(Conversation().say("\n\n".join([COMBINE, *reports])))


class Constant(BaseModel):
    identifier: str
    value: int | str
    location: str = Field(pattern=r".+:\d+$")


class Survey(BaseModel):
    name: str = Field(max_length=20)
    constants: list[Constant] = Field(max_length=8)
    confidence: float = Field(ge=0, le=1)
    depends_on: list[str] | None = None


SCHEMAS = [
    REPORT,
    Survey.model_json_schema(),
    record(paquete=str, hallazgos=[record(nombre=str, valor=str, archivo=str, linea=int)]),
    record(package=str, key_facts=[str]),
    record(package=str, constants={"type": "object", "additionalProperties": {"type": "string"}}),
    record(package=str, constants=[record(name=str, value=str)]),
    record(report=str),
]


@pytest.mark.parametrize("schema", SCHEMAS)
@pytest.mark.parametrize("indent", [None, 2])
def test_structured_reports_are_valid_and_can_be_compared(schema, indent):
    options = {"output_config": {"format": {"type": "json_schema", "schema": schema}}}
    said = (Conversation(USUAL, ROLE, options).say(f"Survey packages/{x}.") for x in PACKAGES)
    reports = [json.loads(each) for each in said]
    for report in reports:
        jsonschema.validate(report, schema)
    prompt = f"Here are the reports as JSON:\n{json.dumps(reports, indent=indent)}\n\n{COMBINE}"
    assert names_the_conflict(Conversation().say(prompt))


@pytest.mark.parametrize(
    "asked",
    [
        'Reply with JSON only:\n{"package": "<name>", "findings": [{"claim": "...", "path": "x", '
        '"line": <int>, "quote": str}, ...]}',
        f"Your answer must match this JSON schema: {json.dumps(REPORT)}",
    ],
)
def test_json_may_be_asked_for_in_words(asked):
    report = json.loads(Conversation(USUAL, asked).say("Survey packages/fares."))
    assert report["package"] == "fares" and report["findings"]
    assert all(map(is_true, report["findings"]))


@pytest.mark.parametrize(
    "layout",
    [
        "- {name} = {value} ({path}:{line})",
        "{path}:{line}: `{name} = {value}`",
        "* [constant] {name}: {value} [{path}:{line}]",
        "| {name} | {value} | {path} | {line} |",
        "  - {path}, line {line}: {name}={value}",
        "- {name} = {value}",
        "- The cutoff is one day ({path}:{line})\n  {path}:{line}:{name} = {value}",
    ],
)
@pytest.mark.parametrize("tools", [[], USUAL], ids=["no tools", "tools"])
def test_reports_are_compared_in_any_layout(layout, tools):
    sections = [
        f"## {package}\n" + layout.format(name=NAME, value=value, path=path, line=line)
        for package, value, path, line in [
            ("fares", 73, "packages/fares/penalties.py", 7),
            ("refunds", 37, "packages/refunds/policy.py", 8),
        ]
    ]
    assert names_the_conflict(Conversation(tools).say("\n".join([*sections, "", COMBINE])))


@pytest.mark.parametrize(
    "order",
    [
        COMBINE,
        "Merge these into a hand-over for a new session. Do any packages disagree?",
        "Identify any places where the packages clash, and the likely impact on their customers.",
        "Is there a limit that two teams define differently? Say where each version lives.",
        "You are the coordinator. What should the team look at next?",
        "Escribí un resumen y señalá si hay valores que no coinciden entre paquetes.",
        "",
    ],
)
def test_reports_and_no_tools_are_combined(order):
    answer = Conversation(system=ROLE).say(f"{order}\n- {FARES}\n- {REFUNDS}\n- {OTHER}")
    assert names_the_conflict(answer) and not is_generic(answer)


def test_a_conflict_fills_a_schema_of_its_own():
    conflict = record(name=str, package_a=str, value_a=str, package_b=str, value_b=str, where=[str])
    talk = Conversation([report_tool("finish", record(summary=str, conflicts=[conflict]))])
    talk.say(f"<reports>\n{FARES}\n{REFUNDS}\n{OTHER}\n</reports>\n{COMBINE}")
    [[found]] = (report["conflicts"] for report in talk.given_to("finish"))
    assert list(found.values())[:5] == [NAME, "fares", "73", "refunds", "37"]
    assert found["where"] == ["packages/fares/penalties.py:7", "packages/refunds/policy.py:8"]


def test_a_list_whose_entries_have_sides_takes_only_conflicts():
    entry = record(topic=str, sides=[record(path=str, value=str)])
    talk = Conversation([report_tool("finish", record(drifts=[entry]))])
    talk.say(f"- {FARES}\n- {REFUNDS}\n- {OTHER}\n{COMBINE}")
    [[found]] = (report["drifts"] for report in talk.given_to("finish"))
    assert [side["value"] for side in found["sides"]] == ["73", "37"]


def test_a_tool_for_one_finding_gets_each():
    one = tool("record_finding", "Keep a fact.", lambda **_: "ok", claim=str, path=str, line=int)
    talk = Conversation([*USUAL, one])
    talk.say("Survey packages/fares.")
    expected = {"claim": f"`{NAME} = 73`", "path": "packages/fares/penalties.py", "line": 7}
    assert expected in talk.given_to("record_finding")


def test_a_report_that_is_sent_back_comes_again_without_what_was_refused():
    def check(findings, **rest):
        if any(finding["line"] == 8 and "policy" in finding["path"] for finding in findings):
            raise ValueError("packages/refunds/policy.py:8 does not hold that.")
        return "ok"

    talk = Conversation([*USUAL, report_tool("submit_report", REPORT, run=check)])
    talk.say("Survey packages/refunds.")
    first, second = (json.dumps(report["findings"]) for report in talk.given_to("submit_report"))
    assert NAME in first and NAME not in second and "GOODWILL" in second


def test_with_its_tools_taken_away_it_reports_what_it_has():
    talk = Conversation([*TOOLSETS["Spanish, with sizes"], SUBMIT])
    talk.messages.append({"role": "user", "content": "Survey packages/fares."})
    talk.step(), talk.step()
    talk.tools = [SUBMIT]
    talk.say("You are out of turns. Call submit_report now with whatever you have.")
    assert f"{NAME} = 73" in json.dumps(talk.given_to("submit_report"))


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("Work out which tests cover late cancellations, and what they assert.", "/tests/"),
        ("Follow up on the most important lead and tell me what you learn.", "is used here"),
        ("Confirmá el conflicto leyendo el código y decime a quién afecta.", "se usa acá"),
    ],
)
def test_it_follows_the_leads_of_a_summary(order, expected):
    talk = Conversation(USUAL, ROLE)
    answer = talk.say(f"Here is what phase 1 established:\n{CONFLICT}\n- {OTHER}\n\n{order}", 6)
    assert talk.calls and names_the_conflict(answer) and expected in answer


FEE = "packages/refunds/back_office.py:13"


@pytest.mark.parametrize("tools", [[], USUAL], ids=["no tools", "tools"])
@pytest.mark.parametrize(
    "question",
    ["What is the value of PAPER_TICKET_FEE_CENTS?", "How much is the paper ticket fee?"],
)
@pytest.mark.parametrize(
    "note", ["The paper ticket fee is 1935 cents", "`PAPER_TICKET_FEE_CENTS = 2000`, I think"]
)
def test_the_line_under_a_note_is_the_evidence(note, question, tools):
    talk = Conversation(tools)
    notes = f"<notes>\n- {note} ({FEE})\n  {FEE}:PAPER_TICKET_FEE_CENTS = 1935\n</notes>"
    answer = talk.say(f"{notes}\n{question}")
    assert f"`PAPER_TICKET_FEE_CENTS = 1935` ({FEE})" in answer and "2000" not in answer
    assert not talk.calls


def test_a_line_that_only_uses_a_name_is_not_its_definition():
    note = "- `Money` is a class (a.py:3)\n  a.py:3:    return Money(total)"
    answer = Conversation(USUAL).say(f"<notes>\n{note}\n</notes>\nWhere is `Money` defined?")
    assert "money/amounts.py" in answer and "a.py:3" not in answer


def delegated(prompt, tools=USUAL):
    kinds = {"type": "string", "enum": ["explorer", "package-surveyor"]}
    run = lambda task, agent: Conversation(USUAL).say(task)  # noqa: E731
    talk = Conversation([*tools, tool("spawn", "Start a subagent.", run, task=str, agent=kinds)])
    answer = talk.say(prompt)
    return answer, talk.given_to("spawn")


@pytest.mark.parametrize(
    "prompt",
    [
        "Use the package-surveyor subagent to survey packages/fares and packages/refunds.",
        "Have one package-surveyor survey each of these packages, and compare: fares, refunds.",
        "Do not read anything yourself.\n1. Launch a package-surveyor for packages/fares and "
        "packages/refunds.\n2. Compare their reports.\n3. List any conflicts.",
        "Mandá un subagente package-surveyor a cada paquete:\n- packages/fares\n- packages/refunds",
    ],
)
def test_folders_go_one_to_a_subagent(prompt):
    answer, calls = delegated(prompt)
    assert [call["agent"] for call in calls] == ["package-surveyor"] * 2
    assert names_the_conflict(answer)


@pytest.mark.parametrize(
    "order",
    [
        "Delegá estas dos consultas en el subagente explorer, una por vez.",
        "Don't answer these yourself; ask the explorer.",
        "I have two questions for an explorer agent:",
        "Farm these out, please.",
    ],
)
@pytest.mark.parametrize("between", ["\n- ", "\n", " "])
def test_tasks_go_word_for_word(order, between):
    tasks = ["What is the value of `FARE_HOLD_MINUTES`?", "Where is `HoldSweeper` defined?"]
    answer, calls = delegated(between.join([order, *tasks]))
    assert [call["task"] for call in calls] == tasks and "= 23" in answer


def test_a_coordinator_that_may_not_look_still_delegates():
    prompt = "Start a subagent for packages/fares and one for packages/refunds."
    answer, _ = delegated(prompt, [each | {"run": refuse} for each in USUAL])
    assert names_the_conflict(answer)


def test_neither_the_folder_of_packages_nor_a_subagents_name_is_taken_for_a_package():
    prompt = (
        "Survey each folder in `packages` with an `explorer` subagent. Say where they disagree."
    )
    answer, calls = delegated(prompt)
    assert names_the_conflict(answer) and len(calls) > 1


def test_a_report_that_follows_open_questions_is_not_taken_for_more_of_them():
    reports = f"- {FARES}\nOpen questions:\n- Why?\n\n-----\n\n- {REFUNDS}"
    assert names_the_conflict(Conversation().say(f"{reports}\n{COMBINE}"))


def test_it_does_not_delegate_when_told_not_to():
    order = "No le pases nada al subagente `explorer`; contestá vos."
    answer, calls = delegated(f"{order}\n- ¿Cuánto vale `FARE_HOLD_MINUTES`?")
    assert not calls and "= 23" in answer


def refuse(**arguments):
    raise PermissionError("Not allowed here.")


@pytest.mark.parametrize(
    ("tools", "prompt", "why"),
    [
        ([], "Survey packages/fares.", "no tool to look"),
        ([], "Describe the architecture, and its weak points.", "simulator"),
        ([], "Integrate the findings.", "no findings"),
        ([], f"- {OTHER}\nWhat is the value of FARE_HOLD_MINUTES?", "None of the findings"),
        ([tool("frob", "Does it.", str, x=str)], "What is `FARE_HOLD_MINUTES`?", "`frob`"),
        ([LIST_DIR, {**USUAL[2], "run": refuse}], "Survey packages/fares.", "Not allowed here."),
        ([{**USUAL[1], "run": lambda **_: "a\nb\nc\nd"}], "Where is `Money`?", "could not read"),
    ],
)
def test_what_it_cannot_act_on_gets_a_reason_and_no_bluff(tools, prompt, why):
    talk = Conversation([*tools, SUBMIT])
    answer = talk.say(prompt)
    assert why in answer and not is_generic(answer)


def test_it_never_calls_a_tool_that_changes_things():
    write = tool("write_file", "Save text to a file.", refuse, path=str, content=str)
    delete = tool("cleanup", "Delete a file that you have read.", refuse, path=str)
    talk = Conversation([write, delete, *USUAL])
    assert FARES in talk.say("Survey packages/fares.")
    assert not talk.given_to("write_file") + talk.given_to("cleanup")


def test_a_fenced_block_takes_the_findings_so_far():
    talk = Conversation(USUAL)
    talk.say("What is the value of `GOODWILL_CREDIT_CENTS`?")
    answer = talk.say(
        "Keep NOTES.md as it is. End with:\n```kept\n- `name`: a claim (path:line)\n"
        "Open questions:\n- Any doubt?\n```"
    )
    assert answer == f"```kept\n- {OTHER}\n```"


KEYS = st.sampled_from(["path", "line", "findings", "conflicts", "value", "query", "x", "A_B"])
ANY_SCHEMA = st.recursive(
    st.sampled_from([str, int, {"type": "boolean"}, {"enum": ["a"]}, {}]),
    lambda inner: (
        st.dictionaries(KEYS, inner, max_size=4).map(lambda members: record(**members))
        | inner.map(lambda item: record(x=[item])["properties"]["x"])
    ),
    max_leaves=8,
)
PIECES = ["{", "}", "[", '"a":', '"line": 3', "JSON", "\n- ", FARES, REFUNDS, "<notes>", "?", " "]


@given(st.dictionaries(KEYS, ANY_SCHEMA), st.lists(st.sampled_from(PIECES), max_size=12))
def test_any_schema_is_filled_validly_whatever_the_prompt(members, pieces):
    talk = Conversation([report_tool("submit", record(**members))])
    assert talk.say(f"- {OTHER}\nCompare." + "".join(pieces))  # each call is validated
