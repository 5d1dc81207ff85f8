"""Where Claude Code keeps a folder's sessions. Nothing here runs until somebody asks."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from ovillo.claude_code.entries import blocks_in, text_in, typed_words, user_entry
from ovillo.claude_code.records import MEGABYTE, records
from ovillo.errors import OvilloError
from ovillo.ui.html import number

LONGEST_NAME = 200  # Claude Code cuts a longer one, and adds a hash that varies with its version
OPENING_LINES = 60
OPENING_LENGTH = 70


@dataclass(frozen=True)
class StoredSession:
    file: Path
    modified: datetime
    size: int

    @property
    def megabytes(self) -> str:
        return f"{number(max(self.size / MEGABYTE, 0.1), 1)} MB"

    def started_in(self) -> str:
        """Empty if its first records do not say."""
        with suppress(OvilloError):
            for _, record in islice(records(self.file), OPENING_LINES):
                if record and (folder := text_in(record, "cwd")):
                    return folder
        return ""

    def opening(self) -> str:
        """How the user began, to tell it from the others."""
        with suppress(OvilloError, AttributeError, KeyError):
            for line, record in islice(records(self.file), OPENING_LINES):
                if record and record.get("type") == "user":
                    for block in blocks_in(record["message"].get("content")):
                        entry = user_entry(block, line, bool(record.get("isMeta")))
                        if entry.role == "prompt" and text_in(block, "text"):
                            return " ".join(typed_words(entry))[:OPENING_LENGTH]
        return ""


def projects_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude") / "projects"


def sessions_of(folder: Path | None) -> list[StoredSession]:
    """The sessions started in a folder, or with None in any, newest first."""
    pattern = "*"
    if folder:
        path = _spelt(folder)
        name = re.sub(r"[^a-zA-Z0-9]", "-", path)
        pattern = name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}-*"
    found = []
    for file in projects_folder().glob(f"{pattern}/*.jsonl"):
        with suppress(OSError):  # Claude Code deletes old ones
            if (about := file.stat()).st_size and not file.name.startswith("agent-"):
                modified = datetime.fromtimestamp(about.st_mtime).astimezone()
                found.append(StoredSession(file, modified, about.st_size))
    if folder:  # `my-app` and `my_app` share one name
        found = [each for each in found if _spelt(Path(each.started_in() or path)) == path]
    return sorted(found, key=lambda session: session.modified, reverse=True)


def _spelt(folder: Path) -> str:
    return unicodedata.normalize("NFC", str(folder.expanduser().resolve()))
