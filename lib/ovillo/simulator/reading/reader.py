"""One `Instruction` from a whole text: a question, a brief or a focus."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from ovillo.simulator.reading.clause import Clause, clauses_of, sentences
from ovillo.simulator.reading.instruction import Instruction
from ovillo.simulator.reading.jobs import LISTED, is_a_brief, job_of
from ovillo.translation import Language

MOST_TERMS = 6  # ordinary words, in a text that is not long
MOST_JOBS = 2  # likewise

_FOCUS = re.compile(r"(?:^|\W)(?:focus|foco|additional instructions):(.*)", re.I | re.DOTALL)
_SUBJECTS = ("name", "path", "phrase")
_CAN_FOLLOW = ("where", "value", "users", "callees", "explain", "covering", "trace", "decline")


@lru_cache(maxsize=8192)
def read(text: str) -> Instruction:
    """Questions go before orders, and the first request decides. The other sentences refine it."""
    said = list(sentences(text))
    if (everything := Clause.joining(said)).has("cite") and not everything.has("path"):
        said = [each.wanting("path") for each in said]  # "skip the classes of a/b, and cite ..."
    done = Clause.joining(filter(_tells_of_work_done, said))
    said = [each for each in said if not _tells_of_work_done(each)]
    whole = Clause.joining(each for each in said if not _is_an_aside(each))
    frame = Instruction(
        parts=Clause.joining(said).parts,
        max_tokens=_ceiling(everything, "token"),
        max_words=_ceiling(everything, "words", "palabras", least=60),  # fewer is for one field
        max_findings=_ceiling(everything, "findings", "hallazgos", "bullet", "items", "vinetas"),
        all_parts=everything.parts,
        names=everything.typed("name"),
        paths=Clause.joining(said).typed("path"),
        is_long=len(whole.typed("term") + whole.typed("term", wanted=False)) > MOST_TERMS,
        paths_done=frozenset([*done.typed("path"), *done.typed("path", wanted=False)]),
        language=_language(Clause.joining([*said, done])),
        text=text,
    )
    if any(map(_asks_for_a_summary, said)):
        focus = _FOCUS.search(text)
        return replace(frame, job="summarise", focus=read_focus(focus[1] if focus else text))
    if is_a_brief(Clause.joining(said)):
        return replace(frame, job="survey", wanted=whole.wishes(), unwanted=whole.wishes(False))
    clauses = [c for each in said if not _is_an_aside(each) for c in clauses_of(each.words)]
    first, *others = _requests(frame, clauses, whole)
    if len({each.job for each in others} - {first.job}) >= MOST_JOBS:
        first = replace(first, is_long=True)
    further = {(each.job, each.subjects): each for each in others if each.job in _CAN_FOLLOW}
    further.pop((first.job, first.subjects), None)
    about_a_name = (each for each in further.values() if each.wanted.names or each.job == "decline")
    return replace(first, also=tuple(about_a_name) if first.job in _CAN_FOLLOW[:-1] else ())


def read_focus(text: str) -> Instruction:
    """A focus has no job of its own: it only says what matters."""
    wishes = Clause.joining(each for each in sentences(text) if not _only_asks_for_a_summary(each))
    return Instruction("", wishes.wishes(), wishes.wishes(False), language=_language(wishes))


def asks_to_read_again(text: str) -> bool:
    return any(c.has("reread") or (c.has("again") and c.has("survey")) for c in sentences(text))


def _requests(frame: Instruction, clauses: Sequence[Clause], whole: Clause) -> list[Instruction]:
    """Never empty. With no word for a job, a thing that is named is described."""
    pairs = [(clause, _subject_of(clause, whole)) for clause in clauses]
    found = [(clause, about, job) for clause, about in pairs if (job := job_of(clause, about))]
    asked = [each for each in found if _is_a_request(each[0])]
    if any(clause.has("?") for clause, _, _ in asked):
        asked = [each for each in asked if _is_put_as_a_question(each[0]) or each[2] != "decline"]
    plans = [each for each in asked if each[2] == "decline" and each[0].has("intends")]
    asked = [each for each in asked if each not in plans] or plans  # "I want to rename it, so ..."
    asked.sort(key=lambda each: (not each[1].has(*_SUBJECTS), not each[0].has("?")))
    if not asked:
        about = _subject_of(whole, whole)
        asked = [(whole, about, job_of(whole, about))]
    return [_instruction(frame, *each) for each in asked]


def _instruction(frame: Instruction, clause: Clause, about: Clause, job: str) -> Instruction:
    own, subject = clause.wishes(), about.wishes()
    wanted = replace(own, names=subject.names, paths=subject.paths)
    if not (own.terms or about.has(*_SUBJECTS)):
        wanted = replace(subject, kinds=own.kinds)
    can_guess = bool(wanted) and not asks_to_read_again(frame.text)
    return replace(
        frame,
        job=job or "explain" * can_guess,
        wanted=wanted,
        unwanted=clause.wishes(wanted=False),
        phrase=next(iter(about.typed("phrase")), "").strip(" ."),
        parts=clause.parts | (frame.parts & {"cite", "first"}),
        number=next(iter(clause.typed("number")), ""),
        guessed=not job,
    )


def _subject_of(clause: Clause, whole: Clause) -> Clause:
    if clause.has(*_SUBJECTS) and (clause.has("name") or not whole.has("name")):
        return clause
    if whole.denies("name") and not whole.has(*_SUBJECTS):  # "I can't make sense of X"
        return whole.wanting("name")
    return whole if whole.has(*_SUBJECTS) or not clause.has("term") else clause


def _is_a_request(clause: Clause) -> bool:
    """And not a remark around one, such as "I am writing a test"."""
    verbs = ("where", "survey", "explain", "trace", "keep", "search", "compare", "paste", "ls")
    return clause.has("?", "ask", "who", "amount", "how") or clause.opens(
        *verbs, "write", "change", "integrate", "summary"
    )


def _is_put_as_a_question(clause: Clause) -> bool:
    return clause.has("?", "ask") or (clause.has("please") and not clause.has("intends"))


def _tells_of_work_done(sentence: Clause) -> bool:
    if sentence.has("already"):
        return sentence.mentions("path") and not sentence.has("?", "ask", *LISTED)
    return sentence.denies("path") and not sentence.has("path", "ask", "?")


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


def _only_asks_for_a_summary(sentence: Clause) -> bool:
    wishes = sentence.mentions("keep", "drop")
    return not wishes and (_is_an_aside(sentence) or _asks_for_a_summary(sentence))


def _ceiling(text: Clause, *units: str, least: int = 1) -> int | None:
    """As in "200 tokens", or "tokens: 200". "At least 200" sets none."""
    words = [word for word in text.words if not word.plays("comma")]
    for at, pair in enumerate(pairwise(words)):
        is_a_floor = any(word.plays("floor") for word in words[max(at - 1, 0) : at + 3])
        has_the_unit = pair[1].plain.startswith(units) or (
            pair[0].plain.startswith("token") and "token" in units
        )
        for number in (word for word in pair if word.plays("number") and has_the_unit):
            if not is_a_floor and (count := int(re.sub(r"\D", "", number.typed)[:9])) >= least:
                return count
    return None


def _language(text: Clause) -> Language | None:
    english, spanish = (sum(w.languages - {""} == {x} for w in text.words) for x in ("en", "es"))
    return None if english == spanish else "es" if spanish > english else "en"
