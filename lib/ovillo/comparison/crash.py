"""A real crash, at a chosen moment."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cloudpickle

from ovillo import runner
from ovillo.comparison.choose import choose_model
from ovillo.errors import OvilloError
from ovillo.simulator.simulated import Simulated
from ovillo.storage import write_atomic
from ovillo.translation import t

SECONDS = 3600  # a real model is slow; interrupting the cell ends the child at once


def kill_at_barrier(work: Callable[[Callable[..., None]], object]) -> Any:
    """Run `work(barrier)` in a child process, and kill that process when it calls `barrier`.

    No `finally` runs and no file is flushed. What was passed to `barrier` is returned. Only the
    thread that calls it waits, so other threads go on for a moment longer.
    """
    with TemporaryDirectory() as folder:
        arrival = Path(folder, "arrival")

        def barrier(message: object = None) -> None:
            write_atomic(arrival, cloudpickle.dumps(message))
            threading.Event().wait()

        keys = choose_model() != Simulated()  # any other model needs its settings
        with runner.start(work, barrier, seconds=SECONDS, folder=Path.cwd(), keys=keys) as child:
            while child.alive and not arrival.exists():
                time.sleep(0.02)
            if not arrival.exists():
                child.result()  # raises what went wrong, if anything did
                raise OvilloError(t("runs.no_barrier"))
            child.kill()
        return cloudpickle.loads(arrival.read_bytes())
