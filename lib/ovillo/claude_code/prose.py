"""Which parts of a reply make claims about the code as it is now."""

import re

FILE_WORD = re.compile(r"(?<![\w./-])[\w./-]*\.[A-Za-z]\w*+")
_NARRATING = re.compile(
    r"(?i)→|->|\b(?:(?:remov|replac|renam|chang|updat|delet|mov|fix|edit|add|dropp|revert|extract)"
    r"(?:e|es|ed|ing)?|was|were|had|instead|longer|previous(?:ly)?|old|before|let me|i'll|will|need"
    r"|(?:cambi|elimin|reemplaz|renombr|actualiz|agregu?|borr|corregi?)\w*|antes|era|ya no|voy a)\b"
)


def prose_of(text: str) -> str:
    """Without its blocks of code, which are examples or pasted output."""
    return re.sub(r"(?s)```.*?(?:```|\Z)", "", text)


def is_narration(sentence: str) -> bool:
    """A sentence that tells of a change, or of what comes next, claims nothing about now."""
    return bool(_NARRATING.search(FILE_WORD.sub("", re.sub(r"`[^`]*`", "", sentence))))
