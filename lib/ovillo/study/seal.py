"""A checksum inside an exported file, which shows later that nobody has edited it."""

import hashlib
import re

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
