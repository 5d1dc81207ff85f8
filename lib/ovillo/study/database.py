"""The SQLite file that holds a learner's progress, shared by every open notebook."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from ovillo import storage, workspace
from ovillo.errors import OvilloError
from ovillo.techniques.files import locked, patiently
from ovillo.translation import t

#: Each table's rows, by its name.
Tables = dict[str, list[tuple[Any, ...]]]

FORMAT = 1
COLUMNS = {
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
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


def location() -> Path:
    return workspace.home() / "progress.sqlite"


@contextmanager
def held() -> Iterator[None]:
    """Keep other kernels waiting. SQLite's own locks cannot cover moving a damaged file away."""
    try:
        with locked(location()):
            yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise OvilloError(t("progress.unusable", path=location(), cause=cause)) from error


def load() -> Tables:
    """Every row, in the order of writing. `ValueError` means that the file is damaged."""
    try:
        with _transaction() as database:
            if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise ValueError(location())
            select = "SELECT * FROM {} ORDER BY rowid"
            return {name: database.execute(select.format(name)).fetchall() for name in COLUMNS}
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
            raise ValueError(location()) from error
        raise


def save(tables: Tables) -> None:
    """Replace all of these tables, or none."""
    with _transaction() as database:
        for name, rows in tables.items():
            database.execute(f"DELETE FROM {name}")
            for row in rows:
                database.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", row)


def set_aside() -> None:
    names = (location().with_name(f"progress.damaged-{number}.sqlite") for number in count(1))
    kept = patiently(location().replace, next(name for name in names if not name.exists()))
    print(t("progress.set_aside", path=kept), file=sys.stderr)


def damaged_files() -> list[Path]:
    """The files that were set aside and that the learner has not removed."""
    return sorted(location().parent.glob("progress.damaged-*.sqlite"))


@contextmanager
def _transaction() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(location())) as database, database:
        database.execute("BEGIN")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        storage.refuse_newer(location(), version, FORMAT)
        if not database.execute("SELECT name FROM sqlite_master").fetchone():
            for name, columns in COLUMNS.items():
                database.execute(f"CREATE TABLE {name} ({columns})")
            database.execute(f"PRAGMA user_version = {FORMAT}")
        yield database
