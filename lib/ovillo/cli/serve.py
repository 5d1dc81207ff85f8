"""`ovillo serve`: the simulator as a Messages API on this machine."""

import sys
import time
from typing import Annotated

import typer

from ovillo.cli.options import LangOption
from ovillo.translation import t


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8765,
    seed: int = 0,
    window: Annotated[int, typer.Option(min=1)] = 1_000_000,
    lang: LangOption = None,
) -> None:
    from ovillo.simulator.api import Simulator
    from ovillo.simulator.server import serving

    with serving(Simulator(seed, window).handle, port) as url:
        print(t("simulator.serving", url=url), file=sys.stderr, flush=True)
        while True:
            time.sleep(3600)
