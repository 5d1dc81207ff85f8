"""Files that a crash cannot leave half written, and that several writers can share."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

#: Windows refuses a file for a moment while it is replaced, or scanned. Five seconds in all.
RETRY_SECONDS = tuple(0.01 * 2**attempt for attempt in range(9) if sys.platform == "win32")
#: No write takes this long, so an older draft was left by a process that was killed.
ABANDONED_SECONDS = 10 * 60
DRAFTS = ".ovillo-*.tmp"
LOCKS = ".ovillo-locks"  # a folder that tells git to ignore it


def write_atomic(path: Path, content: str | bytes) -> None:
    """Write beside the file, then rename: a crash leaves the old content or the new, never half."""
    with draft_of(path) as draft, draft.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file that takes the place of `path`, and its mode, if the block ends well."""
    path = Path(os.path.realpath(path))  # a rename would replace a link, and not what it leads to
    old = path.stat() if path.exists() else None
    if old and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    for other in path.parent.glob(DRAFTS):
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > ABANDONED_SECONDS:
                other.unlink()
    draft = path.with_name(DRAFTS.replace("*", os.urandom(8).hex()))
    try:
        draft.touch(0o600 if old else 0o666)  # a private file's draft is private too
        yield draft
        if old:
            _inherit(draft, old)
        patiently(draft.replace, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def patiently(action: Callable[..., Any], *arguments: Path) -> Any:
    """A rename or a read, tried again for a few seconds if Windows refuses."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            return action(*arguments)
        time.sleep(seconds)
    return action(*arguments)


@contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[None]:
    """The one lock on `path`, for threads and processes alike. The system frees a dead one's.

    Unless it may `wait`, it raises `BlockingIOError` when another holds it.
    """
    path = Path(os.path.realpath(path))
    (folder := path.with_name(LOCKS)).mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError), (folder / ".gitignore").open("x") as ignore:
        ignore.write("*\n")
    with (folder / f"{path.name}.lock").open("ab") as lock:
        while not _take(lock.fileno()):
            if not wait:
                raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN), str(path))
            time.sleep(0.01)
        yield


def edit(path: Path, change: Callable[[str], str]) -> None:
    """Reread, change and rewrite under the lock, so that writers at the same time lose nothing."""
    with locked(path):
        before, codec = read_exactly(path)
        if (after := change(before)) != before:
            write_atomic(path, after.encode(codec, "surrogateescape"))


def read_exactly(path: Path) -> tuple[str, str]:
    """A person's file as text that turns back into the very same bytes, and the codec for that.

    Nothing is guessed: it is UTF-8 unless its byte order mark says otherwise, and a byte that is
    not UTF-8 is carried along as it is.
    """
    data = patiently(path.read_bytes) if path.exists() else b""
    wide = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
    codec = next((each for each in wide if data.startswith("\ufeff".encode(each))), "utf-8")
    return data.decode(codec, "surrogateescape"), codec


def _take(descriptor: int) -> bool:
    """It is held until the file is closed. Importing `filelock` would take longer than a hook."""
    with suppress(OSError if sys.platform == "win32" else BlockingIOError):
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


def _inherit(draft: Path, old: os.stat_result) -> None:
    """The old file's group, owner and mode, as far as this user and this disk allow."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(OSError):
        draft.chmod(old.st_mode & 0o7777)
