"""A file is written as a draft beside its place, and renamed once it is whole."""

import os
import re
import socket
import stat
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

#: On Windows, antivirus and search programs hold a new file open for a moment. Five seconds in all.
RETRY_SECONDS = tuple(0.01 * 2**attempt for attempt in range(9))
#: No write takes this long, so an older draft is abandoned, whichever machine made it.
ABANDONED_SECONDS = 60 * 60

_MACHINE = f"{zlib.crc32(os.fsencode(socket.gethostname())):08x}"
_DRAFT = re.compile(r"\.ovillo-(?P<machine>[0-9a-f]{8})-(?P<process>\d{1,9})-.*\.tmp", re.DOTALL)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file that takes the place of `path` if the block ends well, and is removed if not.

    A killed process removes nothing, so each write first clears away the drafts of the dead.
    """
    path = Path(os.path.realpath(path))  # a rename would replace a link, and not what it leads to
    _clear_abandoned(path.parent)
    name = f".ovillo-{_MACHINE}-{os.getpid()}-{path.name[-40:]}.{os.urandom(4).hex()}.tmp"
    draft = path.with_name(name)
    old = path.stat() if path.exists() else None
    try:
        # While it is being written, a private file's draft is private too.
        draft.touch(0o600 if old else 0o666, exist_ok=False)
        yield draft
        if old:
            _inherit(draft, old)
        rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def rename(source: Path, target: Path) -> Path:
    """`source.replace(target)`, tried again for a few seconds if the system refuses."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(seconds)
    return source.replace(target)


def _inherit(draft: Path, old: os.stat_result) -> None:
    """The old file's group, owner and mode, as far as this user and this disk allow."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _clear_abandoned(folder: Path) -> None:
    with suppress(OSError):  # a drop box can be written to and not listed
        for draft in filter(None, map(_DRAFT.fullmatch, os.listdir(folder))):  # noqa: PTH208 (speed)
            with suppress(OSError):
                if _is_abandoned(folder / draft[0], draft["machine"], int(draft["process"])):
                    (folder / draft[0]).unlink()


def _is_abandoned(draft: Path, machine: str, process: int) -> bool:
    import psutil

    if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
        return True
    return machine == _MACHINE and not psutil.pid_exists(process)
