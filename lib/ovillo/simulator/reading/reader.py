"""One `Instruction` from a whole text: a question, a brief or a focus.

Words settle the job only in a short text, or in one that puts a single question. For the rest,
`shape` goes by what came with the text.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from ovillo.simulator.reading.clause import Clause, Instruction, sentences
from ovillo.translation import Language

MOST_TERMS = 6  # ordinary words, in a text that is not long
MOST_ASKS = 2  # words such as "what", likewise
LISTED = ("class", "function", "method", "constant")

_FOCUS = re.compile(r"(?:^|\W)(?:focus|foco|additional instructions):(.*)", re.I | re.DOTALL)
_SUBJECTS = ("name", "path", "phrase")
_RELATIONS = ("called", "imported", "raised", "inherited")
_VERBS = ("where", "survey", "trace", "keep", "compare", "write", "change", "integrate", "ask")


@lru_cache(maxsize=8192)
def read(text: str) -> Instruction:
    """The first request decides, and the other sentences refine it."""
    everything = Clause.joining(sentences(text))
    done = [each for each in sentences(text) if _tells_of_work_done(each, everything)]
    said = [each for each in sentences(text) if each not in done and not _is_an_aside(each)]
    whole = Clause.joining(said)
    counts = Counter(part for word in whole.words for part in word.parts)
    frame = Instruction(
        wanted=whole.wishes(),
        unwanted=whole.wishes(wanted=False),
        parts=everything.parts,
        max_tokens=_ceiling(everything, "token"),
        max_words=_ceiling(everything, "words", "palabras", least=60),  # fewer is for one field
        max_findings=_ceiling(everything, "findings", "hallazgos", "bullet", "items"),
        paths_done=frozenset(w.typed for each in done for w in each.words if w.plays("path")),
        language=_language(everything),
        is_long=counts["term"] > MOST_TERMS or counts["ask"] > MOST_ASKS,
        text=text,
    )
    if any(map(_asks_for_a_summary, sentences(text))):
        focus = read_focus(found[1] if (found := _FOCUS.search(text)) else text)
        return replace(frame, job="summarise", wanted=focus.wanted, unwanted=focus.unwanted)
    is_one = whole.has("name") or (whole.opens("where") and whole.mentions("compare"))
    is_a_list = whole.lists("constant") or (whole.has(*LISTED, "value") and not is_one)
    if whole.has("path") and is_a_list:
        return replace(frame, job="survey")
    if whole.denies("name") and not whole.has(*_SUBJECTS):  # "I cannot find X"
        whole = Clause(tuple(replace(w, wanted=w.wanted or w.plays("name")) for w in whole.words))
    requests = [each for each in said if each.has("?") or each.opens(*_VERBS)] or [whole]
    asked = min(requests, key=lambda each: (not each.has(*_SUBJECTS), not each.has("?")))
    about = asked if asked.has("name") or not whole.has(*_SUBJECTS) else whole
    return _settled(frame, asked, about)


def read_focus(text: str) -> Instruction:
    """A focus has no job of its own: it only says what matters. A list goes with its heading."""
    text = re.sub(r"(?m)(?<=:)(\n[^\n:]+$)+", lambda items: items[0].replace("\n", ", "), text)
    wishes = Clause.joining(
        each
        for each in sentences(text)
        if each.mentions("keep", "drop") or not (_is_an_aside(each) or _asks_for_a_summary(each))
    )
    return Instruction("", wishes.wishes(), wishes.wishes(False), language=_language(wishes))


def asks_to_read_again(text: str) -> bool:
    return any(c.has("reread") or (c.has("again") and c.has("survey")) for c in sentences(text))


def _settled(frame: Instruction, asked: Clause, about: Clause) -> Instruction:
    """`about` holds the subject: the request itself, or the whole text if that only says "it"."""
    job = _on_a_name(asked, about) if about.has("name") else _on_the_rest(asked, about)
    job = "decline" if asked.opens("change") and not asked.has("ask") else job
    is_put_again = asked.has("name") and frame.parts & {"again", "reread"}  # the rest says why
    terms = asked.typed("term") or (() if is_put_again else frame.wanted.terms)
    if frame.is_long and not (asked.has("?") and asked.has("name")) and job != "write_test":
        wanted = replace(frame.wanted, terms=terms) if asked.has("?") else frame.wanted
        return replace(frame, job=job * (job == "survey"), wanted=wanted)
    wanted = frame.wanted if job == "survey" else replace(about.wishes(), terms=terms)
    phrase = next(iter(about.typed("phrase")), "").strip(" .") * (job == "which")
    relation = next(filter(asked.has, _RELATIONS), "")
    return replace(frame, job=job, wanted=wanted, phrase=phrase, relation=relation, is_long=False)


def _on_a_name(asked: Clause, about: Clause) -> str:
    are_constants = all(map(str.isupper, about.typed("name")))
    is_the_doer = asked.follows("does", "name") and not asked.follows("name", "passive")
    is_outwards = is_the_doer or asked.follows("to", "ask")  # "what does X call"
    if asked.opens("write") and asked.has("test"):
        return "write_test"
    if (asked.has("trace") or (is_outwards and asked.has("called", "uses"))) and not are_constants:
        return "trace"
    if asked.has("value", "amount", "compare") and are_constants:
        return "value"
    if asked.has("uses", "test", *_RELATIONS) and not is_outwards:
        return "users"
    if asked.opens("survey") and all(map(str.islower, about.typed("name"))) and not asked.has("?"):
        return "survey"
    return "where" if asked.has("where", "file") else "value" * (are_constants and asked.has("ask"))


def _on_the_rest(asked: Clause, about: Clause) -> str:
    is_placed = about.has("path", "package") or asked.follows("in", "term")
    rules = {
        "integrate": asked.has("integrate") and asked.has("finding"),
        "helpers": asked.has("helper"),
        "test_files": asked.has("test") and asked.lists("file"),
        "which": about.has("phrase") and asked.has("class"),
        "disagree": asked.mentions("compare") and asked.mentions("constant", "value"),
        "survey": is_placed and (asked.has("survey", "holds") or asked.lists(*LISTED, "test")),
        "": about.has("path") or not about.has("term"),
        "trace": asked.has("trace"),
        "value": asked.has("amount", "value", "constant"),
        "where": asked.has("where", *LISTED),
    }
    return next((job for job, holds in rules.items() if holds), "")


def _tells_of_work_done(sentence: Clause, text: Clause) -> bool:
    if sentence.has("already"):
        return sentence.mentions("path") and not sentence.has("?", *LISTED)
    return sentence.denies("path") and not sentence.has("path", "ask", "?") and text.has("path")


def _is_an_aside(sentence: Clause) -> bool:
    """It is about the reply, or about reading again, and not about the code."""
    if sentence.mentions("name", "path", *LISTED) or sentence.has("conversation", "integrate"):
        return False
    asks = sentence.has("?") or sentence.opens("ask", "where", "trace", "amount", "survey")
    heading = sentence.follows("size", "phrase")
    about_the_reply = sentence.mentions("cite", "size") and not (asks or sentence.has("question"))
    return heading or about_the_reply or (sentence.has("again", "reread") and not sentence.has("?"))


def _asks_for_a_summary(sentence: Clause) -> bool:
    """And does not speak of one, as in "This summary replaces the conversation"."""
    is_a_noun = any(word.plain in ("summary", "resumen") for word in sentence.words[:2])
    speaks_of_one = is_a_noun and sentence.opens("summary") and not sentence.has("please", "?")
    return sentence.has("summary") and sentence.has("conversation") and not speaks_of_one


def _ceiling(text: Clause, *units: str, least: int = 1) -> int | None:
    """As in "200 tokens". "At least 200" sets none."""
    for at, (number, unit) in enumerate(pairwise(text.words)):
        is_a_floor = any(word.plays("floor") for word in text.words[max(at - 1, 0) : at + 3])
        if number.plays("number") and unit.plain.startswith(units) and not is_a_floor:
            return count if (count := int(re.sub(r"\D", "", number.typed)[:9])) >= least else None
    return None


def _language(text: Clause) -> Language | None:
    english, spanish = (sum(w.languages == {x} for w in text.words) for x in ("en", "es"))
    return None if english == spanish else "es" if spanish > english else "en"
