"""The lines of a transcript file, one at a time, and the refusal of what is not one."""

import json
import stat
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ovillo.errors import OvilloError
from ovillo.translation import t

Json = dict[str, Any]

MEGABYTE = 1_000_000
MOST_BYTES = 500 * MEGABYTE
LONGEST_LINE = 40 * MEGABYTE  # more than the API accepts in a whole request
TRIAL_LINES = 100  # one of these must be a record of Claude Code's

_OWN_KEYS = ("parentUuid", "sessionId", "leafUuid", "messageId")


def records(file: Path) -> Iterator[tuple[int, Json | None]]:
    """Each line's number and record. None stands for a line that is not a JSON object."""
    recognised = False
    for number, line in _lines(file):
        record = _parsed(line)
        if record and not recognised:
            if "parent_tool_use_id" in record:
                raise OvilloError(t("transcript.is_a_stream", path=file))
            recognised = _is_claude_codes(record)
        if number > TRIAL_LINES and not recognised:
            break
        if record is not None or not line.isspace():
            yield number, record
    if not recognised:
        raise OvilloError(t("transcript.not_one", path=file))


def _lines(file: Path) -> Iterator[tuple[int, str]]:
    try:
        about = file.stat()
        if not stat.S_ISREG(about.st_mode):
            raise OvilloError(t("transcript.not_a_file", path=file))
        if not about.st_size:
            raise OvilloError(t("transcript.empty", path=file))
        if about.st_size > MOST_BYTES:
            raise OvilloError(t("transcript.too_large", path=file, most=MOST_BYTES // MEGABYTE))
        with file.open(encoding="utf-8-sig", errors="replace", newline="\n") as stream:
            for number, line in enumerate(iter(partial(stream.readline, LONGEST_LINE), ""), 1):
                if len(line) == LONGEST_LINE:
                    most = LONGEST_LINE // MEGABYTE
                    raise OvilloError(t("transcript.long_line", path=file, line=number, most=most))
                yield number, line
    except OSError as error:
        raise OvilloError(t("storage.unreadable", path=file, cause=error.strerror)) from error


def _parsed(line: str) -> Json | None:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return record if isinstance(record, dict) else None


def _is_claude_codes(record: Json) -> bool:
    if record.get("type") in ("user", "assistant") and isinstance(record.get("message"), dict):
        return True
    return "type" in record and any(key in record for key in _OWN_KEYS)
