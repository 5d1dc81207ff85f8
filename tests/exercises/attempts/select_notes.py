import re
from itertools import accumulate


def _about(notes, question):
    pattern = "|".join(map(re.escape, re.split('[`"]', question)[1::2]))
    return [note for note in notes if re.search(rf"(?<!\w)({pattern})(?!\w)", str(note))]


def _fitting(notes, max_tokens):
    totals = accumulate(note.tokens for note in notes)
    return tuple(note for note, total in zip(notes, totals, strict=True) if total <= max_tokens)


def right(notes, question, max_tokens):
    return _fitting(_about(notes, question), max_tokens)


def wrong_constant(notes, question, max_tokens):
    return []


def wrong_everything(notes, question, max_tokens):
    return _fitting(notes, max_tokens)


def wrong_no_budget(notes, question, max_tokens):
    return _about(notes, question)


def wrong_substring(notes, question, max_tokens):
    subjects = re.split('[`"]', question)[1::2]
    return _fitting([n for n in notes if any(s in str(n) for s in subjects)], max_tokens)
