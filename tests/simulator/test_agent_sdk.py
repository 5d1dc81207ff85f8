"""The adapter, on requests shaped like the SDK's. The real one is in test_sdk_bench.py."""

from ovillo.models.model import Request
from ovillo.simulator.agent_sdk import report_in, respond_to_sdk, translated
from ovillo.simulator.assumptions import Assumptions

TOOLS = [{"name": name} for name in ("Read", "Grep", "Glob")]


def after_two_calls(folder, date, order):
    calls = [
        {"type": "tool_use", "id": "a", "name": "Glob", "input": {"path": f"{folder}/shop"}},
        {"type": "tool_use", "id": "b", "name": "Grep", "input": {"pattern": "TAX"}},
    ]
    listed = "\n".join([f"{folder}/shop/a.py", f"{folder}/shop/b.py"][::order])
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


def test_it_calls_the_sdk_s_own_tool():
    request = Request("", [{"role": "user", "content": "Where is `Cart` defined?"}], TOOLS, 100)
    call = respond_to_sdk(request, 0, Assumptions())[-1]
    assert (call["name"], call["input"]) == ("Grep", {"pattern": "Cart", "output_mode": "content"})


def test_a_report_loses_its_frame_its_id_and_its_timing():
    output = (
        "  <tools-used-before-summary>Grep</tools-used-before-summary>\n"
        "[Subagent hand-back] A warning. The report follows:\n  One.\n    Two.\n"
        "agentId: a1f3\n<usage>duration_ms: 388</usage>"
    )
    assert report_in(output) == "One.\n  Two."
