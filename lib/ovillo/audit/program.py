"""Running someone's program against the simulator, with nothing of ours within its reach.

It contains accidents. It is not a sandbox: the program can open whatever its user can.
"""

import json
import os
import shutil
import signal
import site
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import cast
from uuid import uuid4

import psutil

from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.errors import OvilloError
from ovillo.models.model import Block, Reply, Request
from ovillo.runner import scratch_folder
from ovillo.simulator.api import HttpResponse, Simulator
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.server import serving
from ovillo.translation import t

MOST_REQUESTS = 1_000  # in one run
MOST_OUTPUT = 100_000  # bytes that are kept of what it prints, from the end
AFTER_KILL = 2  # seconds for which whatever outlives a kill is watched
OVERLOADED = 529

#: All that a program inherits. Secrets have too many names to list.
_INHERITED = (
    *("PATH", "PATHEXT", "SYSTEMROOT", "WINDIR", "COMSPEC", "LANG", "LC_ALL", "LC_CTYPE", "TZ"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "VIRTUAL_ENV", "PYTHONPATH", "PYTHONPYCACHEPREFIX"),
    *("NODE_PATH", "JAVA_HOME"),
)
_SCRATCH = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")


class Meddling:
    """What the audit does to one run. This one does nothing."""

    def answer(self, exchange: Exchange, content: list[Block]) -> list[Block] | int:
        """The simulator's own `content`, or another, or the status of a failure."""
        return content

    def is_time_to_kill(self, run: ProgramRun) -> bool:
        return False

    def has_seen_enough(self, run: ProgramRun) -> bool:
        return False

    def release(self) -> None:
        """Let go of any request that is being held."""


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    seconds: float  # for each run
    progress: Callable[[str], object] = lambda title: None

    def run(self, name: str, *arguments: str, meddling: Meddling | None = None) -> ProgramRun:
        run, meddling = ProgramRun(name), meddling or Meddling()
        self.progress(run.title)
        exact = Assumptions(dilution=False)
        witness = _Witness(window=10**6, assumptions=exact, run=run, meddling=meddling)
        with scratch_folder() as home, serving(witness.serve) as url:
            head, family = _start([*self.command, *arguments], home, url), set[psutil.Process]()
            try:
                self._watch(head, family, run, meddling)
            finally:
                _end(head, family)
                meddling.release()
            run.printed, run.complaint = _tail(home / "stdout"), _tail(home / "stderr")
        return run

    def _watch(
        self, head: psutil.Popen, family: set[psutil.Process], run: ProgramRun, meddling: Meddling
    ) -> None:
        """Wait for the run to end, and gather in `family` the processes that it starts."""
        deadline, heard = time.monotonic() + self.seconds, 0
        while run.ending is None and not meddling.has_seen_enough(run):
            time.sleep(0.05)
            if heard < len(run.exchanges):  # listing processes is too slow to do every time
                heard = len(run.exchanges)
                family.update(_children(head))
            if meddling.is_time_to_kill(run):
                with suppress(psutil.NoSuchProcess):
                    head.kill()  # it alone, as the system does when memory runs out
                head.wait()
                run.killed_after = len(run.exchanges)
                run.cut_short = [each for each in run.exchanges if not each.reply]
                meddling.release()
                psutil.wait_procs(family, AFTER_KILL)
                return
            is_endless = time.monotonic() > deadline or len(run.exchanges) > MOST_REQUESTS
            run.ending = "endless" if is_endless else head.poll()


def _start(command: list[str], home: Path, url: str) -> psutil.Popen:
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment |= dict.fromkeys(_SCRATCH, str(home)) | {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": "audit",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "PYTHONUSERBASE": site.getuserbase(),  # `pip install --user` lies in the real home
        "PYTHONUNBUFFERED": "1",
        "PYTHONUTF8": "1",
    }
    with (home / "stdout").open("wb") as stdout, (home / "stderr").open("wb") as stderr:
        try:
            return psutil.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        except OSError as error:
            problem = t("audit.cannot_start", program=command[0], cause=error.strerror)
            raise OvilloError(problem) from error


def _children(process: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return process.children(recursive=True)
    return []


def _end(head: psutil.Popen, family: set[psutil.Process]) -> None:
    for member in [head, *family, *_children(head)]:
        with suppress(psutil.Error):
            member.kill()
    if sys.platform != "win32":
        with suppress(OSError):  # also reaches orphans that were never seen
            os.killpg(head.pid, signal.SIGKILL)
    head.wait()


def _tail(file: Path) -> str:
    with file.open("rb") as stream:
        stream.seek(max(file.stat().st_size - MOST_OUTPUT, 0))
        return stream.read().decode(errors="replace")


@dataclass(frozen=True, kw_only=True)
class _Witness(Simulator):
    """The simulator, writing down what it is asked, and open to meddling."""

    run: ProgramRun
    meddling: Meddling
    lock: threading.Lock = field(default_factory=threading.Lock)

    def serve(self, path: str, body: bytes, headers: object) -> HttpResponse:
        response = self.handle(path, body)
        if response.status == 400:
            self.run.refusal = json.loads(response.body)["error"]["message"]
        if response.status == OVERLOADED:  # a client's own retries would only make us wait
            return response._replace(headers={"x-should-retry": "false", "retry-after": "0"})
        return response

    def reply_to(self, request: Request) -> Reply | int:
        with self.lock:
            exchange = self.run.hear(request)
        reply = cast(Reply, super().reply_to(request))  # it was given no fault
        if isinstance(content := self.meddling.answer(exchange, reply.content), int):
            return content
        # Ids that are never repeated tell which conversation a later request belongs to.
        exchange.reply = [b | {"id": f"toolu_{uuid4().hex}"} if "id" in b else b for b in content]
        stop_reason = "tool_use" if "id" in content[-1] else reply.stop_reason
        return replace(reply, content=exchange.reply, stop_reason=stop_reason)
