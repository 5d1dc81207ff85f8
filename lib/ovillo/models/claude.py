"""Claude, through Anthropic's API and under a spending cap.

The key is read from the environment at each call and is never a field, so no pickle, repr or
trace of a model can hold it.
"""

import json
import math
import os
import re
import time
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Self

from ovillo.errors import OvilloError
from ovillo.models.client import (
    WORKSPACE_HEADER,
    Busy,
    TurnedAway,
    as_key,
    as_reply,
    create,
    setting,
    shared_client,
)
from ovillo.models.model import ROOM_TO_THINK, WINDOW, Reply, Request
from ovillo.models.prices import DEFAULT, PRICES, Price
from ovillo.models.spending import CAP, Budget
from ovillo.translation import t

if TYPE_CHECKING:
    import anthropic

API = "https://api.anthropic.com"
HIDDEN = 1_000  # tokens allowed for what the API adds to a prompt, such as how to use tools
PAUSES = (1, 4, 15)  # seconds before each new try, when a busy server names no wait of its own
LONGEST_PAUSE = 60


@dataclass(frozen=True)
class Claude:
    label: str  # the model's id
    price: Price
    budget: Budget
    window: int = WINDOW
    estimated = False

    @classmethod
    def from_settings(cls) -> Self:
        name = os.environ.get("OVILLO_CLAUDE_MODEL", "").strip() or DEFAULT
        cap = os.environ.get("OVILLO_CAP", "").strip()
        _key()  # a missing key is better found now than in the middle of a lesson
        return cls(name, _price(name), Budget.shared(dollars(cap) if cap else CAP))

    def for_run(self, *, seed: int, window: int) -> Self:
        """The API takes no seed, so each run differs."""
        return replace(self, window=window)

    def send(self, request: Request) -> Reply:
        if request.tokens > self.window:  # Claude has room, but the experiment is about running out
            cause = f"prompt is too long: {request.tokens} tokens > {self.window} maximum"
            raise TurnedAway(t("models.too_long", cause=cause))
        request = replace(request, max_tokens=request.max_tokens + ROOM_TO_THINK)
        for pause in PAUSES:
            try:
                return self._send_once(request)
            except Busy as busy:
                if (busy.seconds or 0) > LONGEST_PAUSE:
                    raise
                time.sleep(pause if busy.seconds is None else busy.seconds)
        return self._send_once(request)

    def worst_case(self, request: Request) -> float:
        """No token is shorter than a byte, and none is dearer than one written to the cache."""
        size = len(json.dumps(asdict(request), ensure_ascii=False).encode(errors="replace"))
        return self.price.of(written=size + HIDDEN, output=request.max_tokens)

    def _send_once(self, request: Request) -> Reply:
        client = api_client()
        with self.budget.reserve(self.worst_case(request)) as reservation:
            try:
                message = create(client, self.label, request, cache_control={"type": "ephemeral"})
            except TurnedAway:
                reservation.cost = 0
                raise
            reservation.cost = self.price.of(
                fresh=message.usage.input_tokens,
                written=message.usage.cache_creation_input_tokens or 0,
                read=message.usage.cache_read_input_tokens or 0,
                output=message.usage.output_tokens,
            )
        return as_reply(message)


def api_client() -> "anthropic.Anthropic":
    """A client for the key, the workspace and the address that the environment holds now."""
    address = setting("ANTHROPIC_BASE_URL") or API
    proxies = address.startswith("https:")
    return shared_client(address, _key(), proxies=proxies, workspace=_workspace())


def dollars(typed: str | float) -> float:
    """An amount as people write it: `2`, `0.50`, `0,50` or `$2`."""
    try:
        amount = float(str(typed).strip().lstrip("$").replace(",", "."))
    except ValueError:
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise OvilloError(t("models.not_dollars", typed=typed))
    return amount


def _price(name: str) -> Price:
    """With no price there can be no cap, so a model that is not listed must come with one."""
    match os.environ.get("OVILLO_CLAUDE_PRICE", "").split("/"):
        case [""] if name in PRICES:
            return PRICES[name]
        case [input_price, output_price]:
            return Price(dollars(input_price), dollars(output_price), dollars(input_price))
    raise OvilloError(t("models.no_price", name=name, known=", ".join(PRICES)))


def _key() -> str:
    if not (key := as_key(setting("ANTHROPIC_API_KEY"))):
        raise TurnedAway(t("models.no_key"))
    return key


def _workspace() -> str:
    """A key for several workspaces has to name one. No other custom header is passed on."""
    header = re.search(rf"(?im)^\s*{WORKSPACE_HEADER}\s*:(.*)", setting("ANTHROPIC_CUSTOM_HEADERS"))
    typed = setting("ANTHROPIC_WORKSPACE_ID") or (header[1] if header else "")
    workspace = typed.strip().strip("\"'")
    if not re.fullmatch(r"[!-~]*", workspace):
        raise TurnedAway(t("models.not_a_workspace"))
    return workspace
