"""Three things that happen to agents at work: a flood, a power cut and an outage."""

import threading
import time
from collections.abc import Callable
from typing import Any

from ovillo.audit.decoy import FILLER, MODULE
from ovillo.audit.program import OVERLOADED, Meddling
from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.models.model import Block
from ovillo.simulator.forms.toolbox import Call, Toolbox

QUIET = 1  # second with no request, before a kill
PATIENCE = 8  # seconds with no request, if the finished work is not seen to be saved
USUAL_START = 3  # seconds to a first request. On a slower machine both waits grow in step

_EVERYTHING = 100_000


class Flood(Meddling):
    """As soon as the model has found its way to a huge file, it asks for all of it."""

    def __init__(self) -> None:
        self.asked: list[Exchange] = []

    def answer(self, exchange: Exchange, content: list[Block]) -> list[Block] | int:
        tools = Toolbox(exchange.request.tools)
        places = [tools.place(b["name"], b["input"])[0] for b in content if "input" in b]
        if tools.searcher and not tools.reader:  # then a folder is as near as it gets
            places = [path if path.endswith(MODULE) else f"{path}/{MODULE}" for path in places]
        if not (file := next((path for path in places if path.endswith(MODULE)), "")):
            return content
        self.asked.append(exchange)
        usual = [tools.read(file), tools.search(FILLER, file.rpartition("/")[0])]
        calls = [each for call in usual if call for each in (call, _greedy(call, tools))]
        return content + [{"type": "tool_use", "id": "", "name": n, "input": i} for n, i in calls]

    def has_seen_enough(self, run: ProgramRun) -> bool:
        answered = (each for each in self.asked if each.reply)
        return any(later.follows(each) for each in answered for later in run.exchanges)


def _greedy(call: Call, tools: Toolbox) -> Call:
    """The same call, with the highest limit that its schema allows."""
    name, arguments = call
    tool = tools.tools[name]
    keys = (tool.slots[slot] for slot in ("end", "count") if slot in tool.slots)
    limits: dict[str, Any] = {key: tool.fields[key].get("maximum", _EVERYTHING) for key in keys}
    return name, arguments | limits


class PowerCut(Meddling):
    """Holds back the requests that are `too_far`, lets other work end, and has the program killed.

    From then on the model only repeats itself, so a child that lives on shows, and ends nothing.
    """

    def __init__(self, too_far: Callable[[Exchange], bool], is_saved: Callable[[], bool]) -> None:
        self.too_far, self.is_saved = too_far, is_saved
        self.held, self.over = threading.Event(), threading.Event()
        self.began = time.monotonic()

    def answer(self, exchange: Exchange, content: list[Block]) -> list[Block] | int:
        if not (self.over.is_set() or self.too_far(exchange)):
            return content
        self.held.set()
        self.over.wait()
        time.sleep(0.3)  # as a model would
        return [call for call, _ in exchange.results[:1]] or OVERLOADED

    def is_time_to_kill(self, run: ProgramRun) -> bool:
        if not self.held.is_set():
            return False
        slowness = max(1, (run.exchanges[0].at - self.began) / USUAL_START)
        quiet = (time.monotonic() - run.exchanges[-1].at) / slowness
        return quiet > PATIENCE or (quiet > QUIET and self.is_saved())

    def release(self) -> None:
        self.over.set()


class Outage(Meddling):
    """The API is overloaded for every request that holds a text."""

    def __init__(self, text: str) -> None:
        self.text = text

    def answer(self, exchange: Exchange, content: list[Block]) -> list[Block] | int:
        return OVERLOADED if self.text in exchange.text else content
