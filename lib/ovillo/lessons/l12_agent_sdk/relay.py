"""Passing the Agent SDK's requests on to Claude, under the kit's spending cap.

The SDK's own `max_budget_usd` counts one session, and only once the money is spent. Through this
relay every call first reserves its worst case in the ledger, and the SDK never holds the key.
"""

import json
from email.message import Message as Headers
from typing import Any

from ovillo.errors import OvilloError
from ovillo.models.claude import HIDDEN, Claude, api_client
from ovillo.simulator.api import HttpResponse, error
from ovillo.translation import t

PASSED_ON = ("anthropic-beta", "anthropic-version", "content-type")
#: How the names of the headers begin that say whether to try again and when, or name the request.
PASSED_BACK = ("retry-after", "x-should-retry", "anthropic-ratelimit-", "request-id")


def relay(model: Claude, path: str, content: bytes, headers: Headers) -> HttpResponse:
    """The request goes as it came. A refusal of ours is a 400, which the SDK shows as it is."""
    endpoint = path.partition("?")[0]
    if endpoint not in ("/v1/messages", "/v1/messages/count_tokens"):
        return error(404, f"{endpoint}: no such endpoint")
    body = json.loads(content)
    if body["model"] != model.label:  # its price is unknown, so it could not be capped
        return error(400, t("sdk.other_model", asked=body["model"], chosen=model.label))
    worst_case = model.price.of(written=len(content) + HIDDEN, output=body.get("max_tokens", 0))
    try:
        with model.budget.reserve(worst_case) as reservation:
            response = _forward(path, content, headers)
            if response.status != 200 or endpoint.endswith("count_tokens"):
                reservation.cost = 0
            elif usage := _usage(response):
                reservation.cost = model.price.of(
                    fresh=usage.get("input_tokens", 0),
                    written=usage.get("cache_creation_input_tokens", 0),
                    read=usage.get("cache_read_input_tokens", 0),
                    output=usage.get("output_tokens", 0),
                )
    except OvilloError as refusal:
        return error(400, str(refusal))
    return response


def _forward(path: str, content: bytes, headers: Headers) -> HttpResponse:
    import anthropic
    import httpx2

    client = api_client()
    passed = {name: headers[name] for name in PASSED_ON if name in headers}
    try:
        reply = client.post(
            path, cast_to=httpx2.Response, content=content, options={"headers": passed}
        )
    except anthropic.APIStatusError as refusal:
        reply = refusal.response
    except anthropic.APIConnectionError as failure:
        host = client.base_url.netloc.decode()
        if isinstance(failure.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
            return error(400, t("models.unreachable", host=host))
        raise OvilloError(t("models.dropped", host=host)) from None  # it may have been billed
    body = reply.content.replace((client.api_key or "").encode(), b"***")
    advice = {name: value for name, value in reply.headers.items() if name.startswith(PASSED_BACK)}
    return HttpResponse(reply.status_code, reply.headers.get("content-type", ""), body, advice)


def _usage(response: HttpResponse) -> dict[str, Any]:
    """What a reply says that it used, or nothing if it stopped before saying so."""
    lines = response.body.splitlines()
    streamed = [line.removeprefix(b"data:") for line in lines if line.startswith(b"data:")]
    try:
        events = [json.loads(data) for data in streamed or [response.body]]
    except ValueError:
        return {}
    if events[-1].get("type") not in ("message", "message_stop"):
        return {}
    reports = (event.get("message", event).get("usage") or {} for event in events)
    return {name: count for report in reports for name, count in report.items() if count}
