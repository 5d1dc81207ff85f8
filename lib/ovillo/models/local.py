"""A server of your own that speaks the Messages API, such as llama.cpp's."""

import os
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Self
from urllib.parse import urlsplit

from ovillo.errors import OvilloError
from ovillo.models.client import TooLong, TurnedAway, WrongKey, as_key, call, shared_client
from ovillo.models.local_replies import mended, ran_out_thinking
from ovillo.models.model import ROOM_TO_THINK, WINDOW, Reply, Request, UnusableReply
from ovillo.models.truncation import TruncationWatch
from ovillo.models.worked_example import with_example
from ovillo.translation import t

PATIENCE = 3_600  # seconds; a laptop may read only a few tokens a second

_watches: defaultdict[tuple[str, str], TruncationWatch] = defaultdict(TruncationWatch)


@dataclass(frozen=True)
class Local:
    url: str = field(repr=False)
    name: str = "local"  # llama.cpp ignores it; a server with several models needs it
    largest_window: int | None = None  # the server's own, if it is smaller than an experiment's
    window: int = WINDOW
    example: bool = True  # show it one worked tool call
    estimated = False

    @classmethod
    def from_settings(cls) -> Self:
        name = os.environ.get("OVILLO_LOCAL_MODEL", "").strip() or cls.name
        window = os.environ.get("OVILLO_LOCAL_WINDOW", "").strip()
        if window and not (window.isdecimal() and int(window)):
            raise OvilloError(t("models.not_a_window", typed=window))
        address = _address(os.environ.get("OVILLO_LOCAL_URL", ""))
        example = os.environ.get("OVILLO_LOCAL_EXAMPLE", "").strip().lower() or "on"
        if example not in ("on", "off"):
            raise OvilloError(t("models.not_on_or_off", typed=example))
        return cls(address, name, int(window) if window else None, example=example == "on")

    @property
    def label(self) -> str:
        return "local" if self.name == "local" else f"{self.name} (local)"

    def for_run(self, *, seed: int, window: int) -> Self:
        return replace(self, window=min(window, self.largest_window or window))

    def send(self, request: Request) -> Reply:
        request = with_example(request) if self.example else request
        if self.largest_window and request.tokens > self.largest_window:
            raise TooLong(
                t("models.over_window", tokens=request.tokens, window=self.largest_window)
            )
        reply = self._call(request)
        _watches[self.url, self.name].check(request, reply, self._call)
        if ran_out_thinking(reply):
            reply = self._call(replace(request, max_tokens=request.max_tokens + ROOM_TO_THINK))
            if ran_out_thinking(reply):
                raise UnusableReply(t("models.only_thought", tokens=reply.output_tokens))
        return mended(reply)

    def _call(self, request: Request) -> Reply:
        """The key is read here and is never a field, so no pickle or trace can hold it."""
        try:
            key = as_key(os.environ.get("OVILLO_LOCAL_KEY", "")) or "no-key"
            return call(shared_client(self.url, key), self.name, request, timeout=PATIENCE)
        except WrongKey:
            raise TurnedAway(t("models.local_key")) from None


def _address(typed: str) -> str:
    """Servers print their address with and without `http://` and `/v1`; take any of them."""
    url = typed.strip().rstrip("/").removesuffix("/messages").removesuffix("/v1")
    url = url if "://" in url else f"http://{url}"
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise OvilloError(t("models.no_address"))
    return url
