"""Tells the kit's own exports and printed pages, which may be replaced, from anybody's work.

Each carries a seal. The first release's carry none, so those are known by their shape.
"""

import json
import re
from pathlib import Path

from ovillo.storage import read_text
from ovillo.study import seal

#: Teachers are invited to edit the bank's JSON, which keeps its shape. These are the untouched two.
_UNSEALED_BANKS = {
    "fc67d62502609ab2f851fa539084e9b7d30aa388ffd652ae8accc9545c5515b6",
    "761834acd6007e636b51a1419d74569bb6e723d416c268144eb4c81ecd7cfa2c",
}
_UNSEALED_GIFT = re.compile(
    r"(// .*\n\n)?(\$CATEGORY: ovillo/.*\n(\n::.*::\[html\]<p>.* \{\n([=~].*\n)+\}\n)+\n?)+"
)
_UNSEALED_ANKI = re.compile(
    r"#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n(\"?ovillo-e[ns]-.*\n)+"
)
_UNSEALED_PAGE = re.compile(
    r'<!doctype html>\n<html lang="e[ns]"><head>[^\n]*</title><style>@page \{margin:12mm\} '
    r"body \{font:13px/1\.4 Helvetica,Arial,sans-serif; .*</body></html>\n",
    re.DOTALL,
)


def is_export(path: Path) -> bool:
    text = read_text(path)
    if seal.has_seal(text):
        return seal.is_intact(text) and not text.startswith("<")
    return bool(_UNSEALED_GIFT.fullmatch(text) or _UNSEALED_ANKI.fullmatch(text)) or _is_json(text)


def is_printed_page(path: Path) -> bool:
    text = read_text(path)
    if seal.has_seal(text):
        return seal.is_intact(text) and text.startswith("<")
    return bool(_UNSEALED_PAGE.fullmatch(text))


def _is_json(text: str) -> bool:
    """An export of a teacher's questions has no notice, and its source is another file."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return False
    match document:
        case {"format": 1, "language": "en" | "es", "notice": "", "questions": list()}:
            return text == json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    return seal.digest(text) in _UNSEALED_BANKS
