"""The adapter, on requests shaped like the SDK's, and then behind the SDK's own Claude Code."""

import asyncio
import json

import pytest

from ovillo.models.model import Request
from ovillo.simulator.agent_sdk import report_in, translated
from tests.simulator.programs import is_true, record

READING = ["Read", "Grep", "Glob"]
TOOLS = [{"name": name} for name in READING]
PACKAGES = ["fares", "refunds"]
FINDING = record(claim=str, path=str, line=int, quote=str)


def after_two_calls(folder, date, order):
    calls = [
        {"type": "tool_use", "id": "a", "name": "Glob", "input": {"path": "shop"}},
        {"type": "tool_use", "id": "b", "name": "Grep", "input": {"pattern": "TAX"}},
    ]
    listed = f"{folder}/shop/a.py\n{folder}/shop/b.py"
    results = [
        {"type": "tool_result", "tool_use_id": "a", "content": listed},
        {"type": "tool_result", "tool_use_id": "b", "content": "shop/a.py:3:TAX = 21"},
    ]
    messages = [
        {"role": "user", "content": "What is the value of `TAX`?"},
        {"role": "system", "content": f"Primary working directory: {folder}\nToday is {date}."},
        {"role": "assistant", "content": calls},
        {"role": "user", "content": results[::order]},
    ]
    return Request("Be brief.", messages, TOOLS, 100)


def test_the_folder_the_date_and_the_order_of_results_make_no_difference():
    one = translated(after_two_calls("/one", "Monday", 1))
    assert one == translated(after_two_calls("/some/other (2)", "Friday", -1))
    assert one.messages[-1]["content"][0]["content"] == "shop/a.py\nshop/b.py"


def test_a_report_loses_its_frame_its_id_and_its_timing():
    output = (
        "  <tools-used-before-summary>Grep</tools-used-before-summary>\n"
        "[Subagent hand-back] A warning. The report follows:\n  One.\n    Two.\n"
        "agentId: a1f3\n<usage>duration_ms: 388</usage>"
    )
    assert report_in(output) == "One.\n  Two."


def results_of(bench, *prompts, **options):
    """The last message of each turn, from the SDK's own Claude Code."""
    from claude_agent_sdk import ClaudeAgentOptions, query

    async def last(prompt):
        usual = {"permission_mode": "dontAsk", "wait_for_background_agents": True, "max_turns": 10}
        chosen = ClaudeAgentOptions(**bench.settings | usual | options)
        return [message async for message in query(prompt=prompt, options=chosen)][-1]

    return [asyncio.run(last(prompt)) for prompt in prompts]


@pytest.mark.slow
def test_with_its_default_tools_claude_code_searches_through_bash(claude_code):
    preset = {"type": "preset", "preset": "claude_code"}
    value, survey, users = results_of(
        claude_code,
        "What is the value of `FARE_HOLD_MINUTES`?",
        f"Survey {claude_code.repo}/packages/refunds.",
        "Where is `Money` defined?",
        system_prompt=preset,
    )
    assert "`FARE_HOLD_MINUTES = 23` (packages/inventory/holds.py:7)" in value.result
    assert "HOURS = 37` (packages/refunds/policy.py:8)" in survey.result
    assert "money/amounts.py" in users.result


@pytest.mark.slow
@pytest.mark.parametrize("tools", [["Read", "Grep", "Glob"], ["Read", "Grep"], None])
def test_output_format_carries_a_survey_and_an_integration(claude_code, tools):
    form = {"type": "json_schema", "schema": record(package=str, findings=[FINDING])}
    briefs = [f"Map the `{name}` package for a newcomer, and report." for name in PACKAGES]
    surveys = results_of(claude_code, *briefs, tools=tools, output_format=form)
    reports = [each.structured_output for each in surveys]
    assert [report["package"] for report in reports] == PACKAGES
    assert all(is_true(finding) for report in reports for finding in report["findings"])
    form = {"type": "json_schema", "schema": record(conflicts=[str])}
    order = f"Compare these reports.\n{json.dumps(reports)}"
    [verdict] = results_of(claude_code, order, tools=tools, output_format=form)
    [conflict] = verdict.structured_output["conflicts"]
    assert "= 73" in conflict and "= 37" in conflict


@pytest.mark.slow
@pytest.mark.parametrize("tools", [["Agent"], None])
def test_a_coordinator_delegates_and_records_with_a_tool_of_its_own(claude_code, tools):
    from claude_agent_sdk import AgentDefinition, create_sdk_mcp_server, tool

    recorded = []

    @tool("record_finding", "Keep a finding.", {"claim": str, "path": str, "line": int})
    async def keep(arguments):
        recorded.append(arguments["claim"])
        return {"content": [{"type": "text", "text": "Kept."}]}

    surveyor = AgentDefinition(description="Surveys.", prompt="Be brief.", tools=READING)
    [result] = results_of(
        claude_code,
        "Use the package-surveyor subagent to survey packages/fares and packages/refunds, one "
        "subagent each.",
        tools=tools and [*tools, *READING],
        agents={"package-surveyor": surveyor},
        mcp_servers={"kit": create_sdk_mcp_server("kit", tools=[keep])},
        allowed_tools=["mcp__kit__record_finding"],
    )
    assert len(claude_code.subagents) == 2 and "different values" in result.result
    assert recorded[:2] == [f"`LATE_CANCEL_CUTOFF_HOURS = {hours}`" for hours in (73, 37)]
