"""`ovillo serve`: the simulator as a Messages API on this machine."""

import sys
import time
from collections import Counter
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer

from ovillo.cli.options import LangOption
from ovillo.translation import t

if TYPE_CHECKING:
    from ovillo.models.model import Reply, Request


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8765,
    seed: int = 0,
    window: Annotated[int, typer.Option(min=1)] = 1_000_000,
    lang: LangOption = None,
) -> None:
    from ovillo.simulator.api import Simulator
    from ovillo.simulator.server import serving

    def log(request: "Request", reply: "Reply") -> None:
        calls = Counter(call["name"] for call in reply.tool_calls)
        called = ", ".join(f"{name} ({count})" for name, count in calls.items())
        said = called or shorten(reply.text, 240)
        line = t("simulator.logged", tokens=request.tokens, reading=reply.reading, said=said)
        sys.stderr.write(f"{line}\n")

    with serving(Simulator(seed, window, watch=log).handle, port) as url:
        print(t("simulator.serving", url=url), file=sys.stderr, flush=True)
        while True:
            time.sleep(3600)
