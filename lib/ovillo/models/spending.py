"""The spending cap: one ledger for a notebook or command, its threads and its child processes.

Checking the total after each call would let forty subagents pass the cap together. So a call first
reserves the most that it could cost, under a lock, and hands back the difference when it ends.
"""

import atexit
import os
import shutil
import tempfile
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

import psutil

from ovillo.models.model import ModelError
from ovillo.storage import load_json, save_json
from ovillo.techniques.files import locked
from ovillo.translation import t

FORMAT = 1
CAP = 1.00  # US dollars
_LEDGER = "OVILLO_LEDGER"  # how a child process that chooses its own model finds its parent's
_opening = threading.Lock()


class CapReached(ModelError):
    """The call was not sent."""


@dataclass
class Reservation:
    """`cost` starts at the worst case, and stays there if the call's fate is never known."""

    cost: float
    process: int = field(default_factory=os.getpid)


@dataclass
class _Ledger:
    spent: float
    reserved: dict[str, Reservation]


@dataclass(frozen=True)
class Budget:
    cap: float
    path: Path = field(repr=False)

    @classmethod
    def start(cls, cap: float, folder: Path) -> Self:
        """A budget with nothing spent."""
        budget = cls(cap, folder / "spending.json")
        save_json(budget.path, asdict(_Ledger(0, {})), FORMAT)
        return budget

    @classmethod
    def shared(cls, cap: float) -> Self:
        """This process's budget. Choosing a model again, or another cap, forgets no spending."""
        with _opening:
            if _LEDGER not in os.environ:
                folder = Path(tempfile.mkdtemp(prefix="ovillo-"))
                atexit.register(shutil.rmtree, folder, ignore_errors=True)
                os.environ[_LEDGER] = str(cls.start(cap, folder).path)
            return cls(cap, Path(os.environ[_LEDGER]))

    @property
    def spent(self) -> float:
        with self._ledger() as ledger:
            return ledger.spent

    @contextmanager
    def reserve(self, worst_case: float) -> Iterator[Reservation]:
        """Hold money for one call. Set the reservation's `cost` once the real one is known."""
        name, reservation = uuid.uuid4().hex, Reservation(worst_case)
        while not self._hold(name, reservation):
            time.sleep(0.1)  # the calls under way will hand back most of what they hold
        try:
            yield reservation
        finally:
            with self._ledger() as ledger:
                if ledger.reserved.pop(name, None):
                    ledger.spent += reservation.cost

    def _hold(self, name: str, reservation: Reservation) -> bool:
        with self._ledger() as ledger:
            held = sum(other.cost for other in ledger.reserved.values())
            if ledger.spent + held + reservation.cost <= self.cap:
                ledger.reserved[name] = reservation
                return True
        if ledger.spent + reservation.cost <= self.cap:
            return False
        amounts = {"cap": self.cap, "spent": ledger.spent, "next": reservation.cost}
        raise CapReached(t("models.cap_reached", **amounts))

    @contextmanager
    def _ledger(self) -> Iterator[_Ledger]:
        with locked(self.path):
            stored = load_json(self.path, FORMAT)
            ledger = _Ledger(stored["spent"], {})
            for name, entry in stored["reserved"].items():
                if _is_running(entry["process"]):
                    ledger.reserved[name] = Reservation(**entry)
                else:  # killed in mid-call, which may well have been billed
                    ledger.spent += entry["cost"]
            yield ledger
            if {"format": FORMAT, **asdict(ledger)} != stored:
                save_json(self.path, asdict(ledger), FORMAT)


def _is_running(process: int) -> bool:
    try:
        return process == os.getpid() or psutil.Process(process).status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
