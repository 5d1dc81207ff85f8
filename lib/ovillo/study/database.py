"""The SQLite file that holds a learner's progress, shared by every open notebook."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from ovillo import storage, workspace
from ovillo.errors import OvilloError
from ovillo.techniques.files import locked, rename
from ovillo.translation import t

FORMAT = 1
TABLES = {
    "exercises": "id TEXT PRIMARY KEY, passed INTEGER NOT NULL",
    "answers": """id INTEGER PRIMARY KEY, question TEXT NOT NULL, topic TEXT NOT NULL,
        correct INTEGER NOT NULL, misconceptions TEXT NOT NULL, source TEXT NOT NULL,
        at REAL NOT NULL""",
    "own_questions": "id TEXT PRIMARY KEY, question TEXT NOT NULL",
    "exams": """id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, deadline REAL,
        finished REAL, position INTEGER NOT NULL DEFAULT 0""",
    "exam_items": """exam INTEGER NOT NULL, position INTEGER NOT NULL, question TEXT NOT NULL,
        chosen TEXT NOT NULL DEFAULT '[]', flagged INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (exam, position)""",
}
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


def location() -> Path:
    return workspace.home() / "progress.sqlite"


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """All of a block's changes or none, with other kernels kept waiting.

    SQLite has locks of its own, but they cannot cover moving a damaged file out of the way.
    """
    path = location()
    try:
        with locked(path):
            if path.exists() and not _is_sound(path):
                _set_aside(path)
            with closing(sqlite3.connect(path)) as database, database:
                database.execute("BEGIN")
                _create_tables(database)
                yield database
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise OvilloError(t("progress.unusable", path=path, cause=cause)) from error


def damaged_files() -> list[Path]:
    """The files that were set aside and that the learner has not removed."""
    return sorted(location().parent.glob("progress.damaged-*.sqlite"))


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as database:
            version = _version(database)
            storage.refuse_newer(path, version, FORMAT)
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            expected = tables >= TABLES.keys() if version == FORMAT else not tables
            return expected and database.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
            raise
        return False


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"progress.damaged-{number}.sqlite") for number in count(1))
    kept = rename(path, next(name for name in names if not name.exists()))
    print(t("progress.set_aside", path=kept), file=sys.stderr)


def _create_tables(database: sqlite3.Connection) -> None:
    if _version(database) != FORMAT:
        for name, columns in TABLES.items():
            database.execute(f"CREATE TABLE {name} ({columns})")
        database.execute(f"PRAGMA user_version = {FORMAT}")


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
