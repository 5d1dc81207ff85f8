"""A checksum inside an exported file, which shows later that nobody has edited it."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from ovillo import storage

#: Written once in a file, in a place that its readers pass over. `sealed` fills it in.
BLANK = f"ovillo-sha256:{'0' * 64}"
_SEAL = re.compile(r"ovillo-sha256:[0-9a-f]{64}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def sealed(text: str) -> str:
    return text.replace(BLANK, f"ovillo-sha256:{digest(text)}", 1)


def has_seal(text: str) -> bool:
    return bool(_SEAL.search(text))


def is_intact(text: str) -> bool:
    return has_seal(text) and sealed(_SEAL.sub(BLANK, text, 1)) == text


def write(files: Mapping[Path, str], force: bool | None = None) -> None:
    """Write them all, or none if one would replace anything but untouched output.

    A page replaces only a page, and an export only an export.
    """

    def is_ours(path: Path) -> bool:
        text = storage.read_text(path)
        return is_intact(text) and text.startswith("<") == files[path].startswith("<")

    for path in files:
        storage.require_replaceable(path, is_ours, force)
    for path, text in files.items():
        storage.write_atomic(path, text)
