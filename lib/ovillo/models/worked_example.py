"""One worked example of a tool call. Without it, a small model tends to guess instead of look."""

from dataclasses import replace

from ovillo.models.model import Message, Request
from ovillo.translation import t

NAME, VALUE, PLACE = "KETTLE_BOIL_SECONDS", 95, "kitchen/kettle.py:14"


def with_example(request: Request) -> Request:
    """The example goes in as earlier turns, which every server and chat template can show."""
    if not any(tool["name"] == "search" for tool in request.tools):
        return request
    call = {"type": "tool_use", "id": "example00", "name": "search", "input": {"pattern": NAME}}
    found = {
        "type": "tool_result",
        "tool_use_id": call["id"],
        "content": f"{PLACE}:{NAME} = {VALUE}",
    }
    turns: list[Message] = [
        {"role": "user", "content": t("models.example_question", name=NAME)},
        {"role": "assistant", "content": [call]},
        {"role": "user", "content": [found]},
        {"role": "assistant", "content": f"`{NAME} = {VALUE}` ({PLACE})"},
    ]
    system = f"{request.system} {t('models.example_rule')}"
    return replace(request, system=system, messages=(*turns, *request.messages))
