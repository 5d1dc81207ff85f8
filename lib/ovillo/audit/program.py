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
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from ovillo.audit.traffic import Exchange, ProgramRun
from ovillo.errors import OvilloError
from ovillo.models.model import Block, Reply, Request
from ovillo.runner import scratch_folder
from ovillo.simulator.api import HttpResponse, Simulator
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.server import Forwarded, listening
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
        with scratch_folder() as home, listening(_Witness(run, meddling).handle) as url:
            try:
                with _started([*self.command, *arguments], home, url) as process:
                    self._watch(process, run, meddling)
            finally:
                meddling.release()
            run.printed, run.complaint = _end_of(home / "stdout"), _end_of(home / "stderr")
        return run

    def _watch(self, process: "_Family", run: ProgramRun, meddling: Meddling) -> None:
        deadline = time.monotonic() + self.seconds
        while not meddling.has_seen_enough(run):
            process.count_members()
            if (code := process.head.poll()) is not None:
                run.ending = code
                return
            if time.monotonic() > deadline or len(run.exchanges) > MOST_REQUESTS:
                run.ending = "endless"
                return
            if meddling.is_time_to_kill(run):
                process.head.kill()  # it alone, as the system does when memory runs out
                process.head.wait()
                run.killed_after = len(run.exchanges)
                meddling.release()
                psutil.wait_procs(process.members, AFTER_KILL)
                return
            time.sleep(0.05)


class _Family:
    """A process, and all those that it has been seen to start."""

    def __init__(self, head: psutil.Popen) -> None:
        self.head, self.members = head, set[psutil.Process]()

    def count_members(self) -> None:
        with suppress(psutil.Error):
            self.members.update(self.head.children(recursive=True))

    def end(self) -> None:
        self.count_members()
        for member in [self.head, *self.members]:
            with suppress(psutil.Error):
                member.kill()
        if sys.platform != "win32":
            with suppress(OSError):  # also reaches orphans that were never seen
                os.killpg(self.head.pid, signal.SIGKILL)
        self.head.wait()


@contextmanager
def _started(command: list[str], home: Path, url: str) -> Iterator[_Family]:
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
            head = psutil.Popen(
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
    family = _Family(head)
    try:
        yield family
    finally:
        family.end()


def _end_of(file: Path) -> str:
    with file.open("rb") as stream:
        stream.seek(max(file.stat().st_size - MOST_OUTPUT, 0))
        return stream.read().decode(errors="replace")


class _Witness:
    """Stands between the program and the simulator, and writes down what passes."""

    def __init__(self, run: ProgramRun, meddling: Meddling) -> None:
        self.run, self.meddling, self.lock = run, meddling, threading.Lock()

    def handle(self, path: str, body: bytes, headers: object) -> HttpResponse | Forwarded:
        simulator = _Overheard(window=10**6, assumptions=Assumptions(dilution=False), by=self)
        response = simulator.handle(path, body)
        if response.status == 400:
            self.run.refusal = json.loads(response.body)["error"]["message"]
        if response.status == OVERLOADED:  # a client's own retries would only make us wait
            return Forwarded(*response, {"x-should-retry": "false", "retry-after": "0"})
        return response

    def overhear(self, request: Request, reply: Reply) -> Reply | int:
        with self.lock:
            exchange = self.run.hear(request)
        answer = self.meddling.answer(exchange, reply.content)
        if isinstance(answer, int):
            exchange.status = answer
            return answer
        # Ids that are never repeated tell which conversation a later request belongs to.
        content = [b | {"id": f"toolu_{uuid.uuid4().hex}"} if "id" in b else b for b in answer]
        exchange.reply, exchange.status = content, 200
        stop_reason = "tool_use" if "id" in content[-1] else reply.stop_reason
        return replace(reply, content=content, stop_reason=stop_reason)


@dataclass(frozen=True, kw_only=True)
class _Overheard(Simulator):
    by: _Witness

    def reply_to(self, request: Request) -> Reply | int:
        reply = super().reply_to(request)
        return reply if isinstance(reply, int) else self.by.overhear(request, reply)
