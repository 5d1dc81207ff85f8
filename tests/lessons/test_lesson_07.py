import json
import re
from typing import get_args, get_type_hints

from pydantic import TypeAdapter

from measure import Cells, measure
from tests.default_claude_code import source_cells

IN, OUT = "kept in focus, %", "kept out of focus, %"


def test_a_focus_chooses_what_is_lost_and_guarantees_nothing(seeds):
    figures = measure("07", range(max(len(seeds), 6)))  # which packages are needed varies much
    plain, focused, cleared = figures["no focus"], figures["focus"], figures["cleared"]
    assert plain[IN] + 15 < focused[IN]
    assert focused[OUT] < plain[OUT] - 15
    assert 0.9 < focused["window"] / plain["window"] < 1.1
    assert figures["focus on everything"][IN] <= plain[IN]

    first, second, third = (figures[f"{n} in a row"]["first kept, %"] for n in (1, 2, 3))
    assert first > second >= third

    assert cleared[IN] == cleared[OUT] == 100
    assert cleared["window"] > focused["window"]

    early, late = figures["at a pause"], figures["when full"]
    assert early["total tokens"] < late["total tokens"]
    assert early["correct, %"] < late["correct, %"]


def test_a_cached_window_is_cheap_to_send_again_and_dear_to_change(language):
    first, again, cleared, cleared_again, compacted = (row[-1] for row in Cells("07").bills)
    assert again < first / 10
    assert cleared > 2 * again > 2 * cleared_again
    assert compacted > again / 2


def test_the_api_s_parameters_are_those_of_its_client_library(language):
    from anthropic.types import AnthropicBetaParam
    from anthropic.types.beta import message_create_params

    recap = next(cell.source for cell in source_cells("07", language) if "on_demand" in cell.source)
    exec(re.search(r"(?s)```python\n(.*?)```", recap)[1], shown := {})
    types = get_type_hints(message_create_params.MessageCreateParamsBase)
    for options in (shown["at_a_threshold"], shown["on_demand"], Cells("07").clearing):
        assert set(options.pop("betas")) <= set(get_args(get_args(AnthropicBetaParam)[1]))
        for name, value in options.items():
            adapter = TypeAdapter(types[name])
            assert json.loads(adapter.dump_json(adapter.validate_python(value))) == value
