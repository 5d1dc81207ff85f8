"""The real `anthropic` client, which every model goes through, and its failures in plain words."""

import os
import threading
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ovillo.models.model import ModelError, Reply, Request
from ovillo.translation import t

if TYPE_CHECKING:
    import anthropic
    import httpx2

WORKSPACE_HEADER = "anthropic-workspace-id"
_building = threading.Lock()


class TurnedAway(ModelError):
    """The model never started on the request, so there is nothing to pay."""


class WrongKey(TurnedAway):
    """The key is missing, mistyped or revoked."""


class TooLong(TurnedAway):
    """The request does not fit the window."""


class Busy(TurnedAway):
    """Worth trying again, after `seconds` if the server named a wait."""

    seconds: float | None = None


def make_client(
    base_url: str,
    api_key: str,
    transport: "httpx2.BaseTransport | None" = None,
    proxies: bool = False,
    workspace: str = "",
) -> "anthropic.Anthropic":
    """A client that takes no key, address or header from the environment, and never retries."""
    with _building:
        hidden = {n: os.environ.pop(n) for n in list(os.environ) if n.startswith("ANTHROPIC_")}
        try:
            import anthropic
            import httpx2

            return anthropic.Anthropic(
                api_key=api_key,
                base_url=base_url,
                default_headers={WORKSPACE_HEADER: workspace} if workspace else None,
                max_retries=0,
                timeout=httpx2.Timeout(900, connect=10),  # the default refuses a long `max_tokens`
                open_telemetry=False,
                http_client=httpx2.Client(transport=transport, trust_env=proxies),
            )
        finally:
            os.environ.update(hidden)


#: One pool of connections for each server, kept out of the model so that it can be pickled.
shared_client = lru_cache(maxsize=4)(make_client)


def setting(name: str) -> str:
    """An `ANTHROPIC_` variable, read at a moment when no other thread is hiding it."""
    with _building:
        return os.environ.get(name, "").strip()


def as_key(typed: str) -> str:
    """A key as it was set, if it can go in a header."""
    key = typed.strip().strip("\"'")  # Windows keeps the quotes of `set KEY="..."`
    if not all("!" <= character <= "~" for character in key):
        raise WrongKey(t("models.wrong_key"))
    return key


def call(client: "anthropic.Anthropic", model_id: str, request: Request, **extra: Any) -> Reply:
    return as_reply(create(client, model_id, request, **extra))


def create(
    client: "anthropic.Anthropic", model_id: str, request: Request, **extra: Any
) -> "anthropic.types.Message":
    """The one place where a request meets the `anthropic` client."""
    import anthropic
    import httpx2

    host = client.base_url.netloc.decode()
    try:
        message = client.messages.create(model=model_id, **request.body, **extra)
    except anthropic.APIStatusError as error:
        # The client's own error holds the request's headers, and so the key.
        raise _explain(error, model_id, client.api_key or "") from None
    except anthropic.APIConnectionError as error:
        if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
            raise TurnedAway(t("models.unreachable", host=host)) from None
        if isinstance(error.__cause__, httpx2.HTTPError):
            raise ModelError(t("models.dropped", host=host)) from None
        raise  # a bug in an in-process transport, which deserves its traceback
    except (anthropic.APIResponseValidationError, ValueError) as error:
        raise ModelError(t("models.not_messages", host=host)) from error
    if isinstance(message, anthropic.types.Message) and (
        said := _error_in(message.to_dict(warnings=False))
    ):
        raise ModelError(t("models.refused", status=200, cause=_quoted(said, client.api_key or "")))
    if not isinstance(message, anthropic.types.Message) or not _is_whole(message):
        raise ModelError(t("models.not_messages", host=host))
    return message


def as_reply(message: "anthropic.types.Message") -> Reply:
    """Cached tokens are cheaper, but they fill the window like any others."""
    usage = message.usage
    cached = (usage.cache_read_input_tokens or 0) + (usage.cache_creation_input_tokens or 0)
    blocks = (block.to_dict(warnings=False) for block in message.content or ())
    content = [b for b in blocks if b["type"] != "text" or isinstance(b.get("text"), str)]
    stop_reason, reading = str(message.stop_reason), str(getattr(message, "reading", ""))
    tokens = (usage.input_tokens or 0) + cached
    return Reply(content, stop_reason, tokens, usage.output_tokens or 0, reading)


def _is_whole(message: "anthropic.types.Message") -> bool:
    """Some servers write an empty reply as `content: null`."""
    blocks = message.content or []
    typed = isinstance(blocks, list) and all(getattr(block, "type", None) for block in blocks)
    return typed and "content" in message.model_fields_set and message.usage is not None


def _error_in(body: object) -> str:
    """Anthropic's API puts the words in `error.message`, and other servers in `error` itself."""
    match body:
        case {"error": {"message": str(words)}} | {"error": str(words)} | {"detail": str(words)}:
            return words
    return ""


def _quoted(cause: str, key: str) -> str:
    return cause.replace(key, "***")[:300]


def _explain(error: "anthropic.APIStatusError", model_id: str, key: str) -> TurnedAway:
    status = error.status_code
    cause = _quoted(_error_in(error.body) or error.api_message or error.response.reason_phrase, key)
    about_length = any(words in cause for words in ("too long", "context size", "context length"))
    if status == 413 or (about_length and status != 429):
        return TooLong(t("models.too_long", cause=cause))
    if (status == 429 or status >= 500) and error.response.headers.get("x-should-retry") != "false":
        kind = {429: "rate_limited", 529: "overloaded"}.get(status, "server_failed")
        busy = Busy(t(f"models.{kind}", status=status, cause=cause))
        wait = error.response.headers.get("retry-after", "")
        busy.seconds = float(wait) if wait.isdecimal() else None
        return busy
    if status == 401:
        return WrongKey(t("models.wrong_key"))
    if status in (404, 410):
        return TurnedAway(t("models.no_such_model", name=model_id, cause=cause))
    return TurnedAway(t("models.refused", status=status, cause=cause))
