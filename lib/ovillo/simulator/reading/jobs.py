"""Which job a text asks for, about what, and within what budget."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby, pairwise

from ovillo.base.translation import Language
from ovillo.simulator.reading.instruction import Instruction, Wishes
from ovillo.simulator.reading.words import KINDS, Sentence, Word, sentences

_FOCUS = re.compile(r"(?:^|\W)(?:focus|foco|additional instructions):(.*)", re.I | re.DOTALL)
_RELATIONS = ("uses", "calls", "imports", "raises", "inherits", "depends")
_NEED_NO_SUBJECT = ("summarise", "integrate", "disagree", "helpers", "files", "packages", "todos")
_IN = ("in", "inside", "within", "from", "under", "en", "de", "del", "desde")
_ARTICLES = ("the", "el", "la", "los", "las")
_ABOUT_A_NAME = ("where", "value", "users", "callees", "explain", "covering", "trace")


@lru_cache(maxsize=8192)
def read(text: str) -> Instruction:
    """The first sentence that has a job and its subject decides. The others refine it."""
    said = list(sentences(text))
    done = [each for each in said if _tells_of_work_done(each)]
    said = [each for each in said if each not in done]
    about_the_code = [each for each in said if not _is_an_aside(each)]
    clauses = [clause for each in about_the_code for clause in _questions_in(each)]
    main = _main([*clauses, tuple(chain(*said))])
    job = _job(main)
    # A survey takes its wishes from the whole text, where a question has one subject.
    whole = job in ("survey", "write_test", "")
    kinds = _wishes(said if whole else [main], wanted=True).kinds
    instruction = Instruction(
        job or ("explain" if _wishes([main], True) and not asks_to_read_again(text) else ""),
        wanted=replace(_wishes(about_the_code if whole else [main], True), kinds=kinds),
        unwanted=_wishes(said if whole else [main], wanted=False),
        phrase=next(
            (w.typed.strip(" .") for w in main if w.plays("phrase") and job != "survey"), ""
        ),
        parts=_parts(tuple(chain(*said))),
        max_tokens=next(_budgets(said), None),
        paths_done=frozenset(w.typed for w in chain(*done) if w.plays("path")),
        language=_language(tuple(chain(*sentences(text)))),
        guessed=not job,
        text=text,
    )
    if job == "summarise":
        focus = _FOCUS.search(text)
        return replace(instruction, focus=read_focus(focus[1] if focus else text))
    if job in _ABOUT_A_NAME:
        return replace(instruction, also=tuple(_further(instruction, clauses, main)))
    return instruction


def read_focus(text: str) -> Instruction:
    """A focus has no job of its own: it only says what matters."""
    said = [each for each in sentences(text) if _job(each) != "summarise" or _holds_wishes(each)]
    said = [each for each in said if not _is_an_aside(each)]
    language = _language(tuple(chain(*said)))
    return Instruction("", _wishes(said, True), _wishes(said, False), language=language, text=text)


def asks_to_read_again(text: str) -> bool:
    return any({"again"} <= _parts(each) and _is_about_reading(each) for each in sentences(text))


def _is_about_reading(sentence: Sentence) -> bool:
    return any(re.match(r"re-?read|read|check|look|re?lee|le[eia]|mir", w.plain) for w in sentence)


def _holds_wishes(sentence: Sentence) -> bool:
    return any(word.plays("keep", "drop") for word in sentence)


def _tells_of_work_done(sentence: Sentence) -> bool:
    paths = [word for word in sentence if word.plays("path")]
    if not paths or _parts(sentence) & {"ask"} and "already" not in _parts(sentence):
        return False
    return "already" in _parts(sentence) or not any(path.wanted for path in paths)


def _is_an_aside(sentence: Sentence) -> bool:
    """It is about the reply or about reading again, and its other words are not about the code."""
    if any(word.plays("name", "path") for word in sentence):
        return False
    parts = frozenset().union(*(word.parts for word in sentence))
    opens_a_job = sentence[0].plays(
        "ask", "where", "survey", "trace", "amount", "integrate", "keep"
    )
    about_the_reply = parts & {"cite", "size"} and not parts & {"question", *KINDS[:-1]}
    if (
        "again" in parts
        or "phrase" in parts
        and "question" not in parts
        and _quotes_a_heading(sentence)
    ):
        return True
    return bool(about_the_reply) and not (opens_a_job and _job(sentence))


def _quotes_a_heading(sentence: Sentence) -> bool:
    return any(a.plays("size") and b.plays("phrase") for a, b in pairwise(sentence))


def _questions_in(sentence: Sentence) -> list[Sentence]:
    """ "What is it, and who uses it?" is two."""
    pairs = enumerate(pairwise(sentence))
    cuts = [at for at, (a, b) in pairs if a.plays("and") and _opens_a_question(b) and at]
    return [sentence[a:b] for a, b in pairwise([0, *cuts, len(sentence)])]


def _opens_a_question(word: Word) -> bool:
    return word.plays("who", "amount", "ask") or word.plain in ("where", "donde")


def _main(candidates: Sequence[Sentence]) -> Sentence:
    """The last candidate is the whole text, for a job and a subject that stand apart."""

    def firmness(sentence: Sentence) -> int:
        job, parts = _job(sentence), _parts(sentence)
        named = bool(parts & {"name", "path", "phrase"})
        if job and (named or job in _NEED_NO_SUBJECT[:3] or job == "decline"):
            return 4 if sentence is not candidates[-1] else 3
        if named:
            return 2 if sentence is not candidates[-1] else 0
        return int(bool(job) and sentence is not candidates[-1])

    return max(candidates, key=firmness)


def _further(
    main: Instruction, clauses: Sequence[Sentence], own: Sentence
) -> Iterator[Instruction]:
    for clause in clauses:
        asks = any(map(_opens_a_question, clause[:2]))
        if clause is own or not asks or (job := _job(clause, named=True)) not in _ABOUT_A_NAME:
            continue
        wishes = _wishes([clause], True)
        if wishes.names or (job not in (main.job, "explain") and not wishes.terms):
            about = wishes if wishes.names else main.wanted
            yield replace(main, job=job, wanted=about, parts=_parts(clause))


def _job(sentence: Sentence, named: bool = False) -> str:
    """From what is most particular to what is most general."""
    has, denied = _parts(sentence), _parts(sentence, wanted=False)
    names = [word.typed for word in sentence if word.plays("name")]
    named, described = named or bool(names), "term" in has
    placed = bool(has & {"path", "package"})
    opening = _opening(sentence)

    def opens(*parts: str) -> bool:
        return opening is not None and opening.plays(*parts)

    if {"summary", "conversation"} <= has:
        return "summarise"
    if {"integrate", "finding"} <= has:
        return "integrate"
    if opens("write") and "test" in has and (named or described):
        return "write_test"
    if opens("change") or (opens("write") and not has & {"survey", "trace", "explain", "ask"}):
        return "decline"
    if "opinion" in has and not has & {"where", "value", "amount", "survey", *KINDS, *_RELATIONS}:
        return "decline"
    if "paste" in has and not named and (placed or "file" in has):
        return "paste"
    if (
        "compare" in has | denied
        and not named
        and has & {"constant", "value"}
        and not opens("survey")
    ):
        return "disagree"
    if "helper" in has and not named:
        return "helpers"
    if "untested" in has or ("test" in denied and has & {"function", "class"} and "ask" in has):
        return "untested"
    if "test" in has and not (has & {"constant", "value"} and "path" in has):
        if named:
            return "where" if all(n.lower().startswith("test") for n in names) else "covering"
        return "files" if "file" in has else "tests"
    if (
        "question" in has
        and not named
        and not has & set(KINDS[:-1])
        and has & {"ask", "where", "survey", "search"}
        and not has & {"keep"}
        and "size" not in has
    ):
        return "todos"
    if (
        "search" in has
        and (opens("search", "where") or "phrase" in has)
        and not has & {"value", *_RELATIONS}
    ):
        return "search"
    if "phrase" in has and not named and "path" not in has:
        return "which" if "class" in has else "search"
    if "trace" in has and (named or described) and not has & {"constant", "value"}:
        return "trace"
    if has & set(_RELATIONS) and (job := _relation(sentence, named, described or placed)):
        return job
    if (
        named
        and "path" in has
        and has & {"survey"}
        and opens("survey")
        and not has & {"value", "ask", "explain"}
    ):
        return "survey"
    if "compare" in has and (len(names) > 1 or not all(map(str.isupper, names))) and named:
        return "value" if all(map(str.isupper, names)) else "explain"
    listed = has & {"class", "exception", "function", "method", "constant"}
    if named:
        if has & {"value", "amount", "compare"} and "method" not in has:
            return "value"
        if has & {"explain", "method"} or {"how", "works"} <= has:
            return "explain"
        if "where" in has or (has & {"file", "package"} and "ask" in has and _asks_which(sentence)):
            return "where"
        if "survey" in has and (listed or "package" in has or opens("survey")):
            return "survey"
        return "value" if all(map(str.isupper, names)) else "explain" * bool(has & {"ask", "does"})
    if "path" in has:
        return (
            "files"
            if _lists(sentence, "file") and not listed
            else "survey" * bool(has - {"path", "filler", "term"})
        )
    if _lists(sentence, "package") and not described:
        return "packages"
    if _lists(sentence, "file") and not listed and (placed or not described or "survey" in has):
        return "files"
    if listed and _is_plural(sentence, listed) and not has & {"where"}:
        return "survey"
    if not described:
        return "packages" if "repo" in has else ""
    if "package" in has and _asks_which(sentence, "package"):
        return "which_package"
    if has & {"value", "amount", "compare", "constant"}:
        return "value"
    if "where" in has or ("file" in has and _asks_which(sentence)):
        return "where"
    if "class" in has and _asks_which(sentence, "class"):
        return "which"
    if {"how", "works"} <= has:
        return "trace"
    if "package" in has or opens("survey") and "ask" not in has:
        return "survey"
    return "explain" * bool(has & {"ask", "explain", "how", "survey", "keep"})


def _relation(sentence: Sentence, named: bool, described: bool) -> str:
    """Who acts on whom: "what calls X" and "what does X call" differ only in their order."""
    verb = next(at for at, word in enumerate(sentence) if word.plays(*_RELATIONS))
    before, after = sentence[:verb], sentence[verb + 1 :]
    things = ("name",) if named else ("path", "term")
    leads = any(word.plays(*things) for word in before)
    word, next_word = sentence[verb], after[0] if after else sentence[verb]
    passive = any(each.plays("passive") for each in before) and not _parts(before) & {"does"}
    asks_for_object = (
        "es" in word.languages
        and not word.plain.endswith(("n", "s"))
        and ("who" not in _parts(before) or before[0].plain == "a")
        and "ask" in _parts(before)
        and not next_word.plays("to")
    )
    outwards = not passive and (
        (leads and not word.plain.endswith(("ers", "ages", "nces")) and not _after(after, things))
        or asks_for_object
        or word.plain.startswith(("callee", "dependenci"))
    )
    if next_word.plays("by") and _after(after, things) and not leads:
        outwards = True
    if named:
        return "callees" if outwards else "users"
    whole = _parts(sentence)
    if described and whole & {"depends", "imports"}:
        return "dependencies" if outwards else "dependants"
    asks_who = whole & {"who", "where"} or word.plain.endswith(("ers", "ages", "os"))
    if described and "path" not in whole and (asks_who or "calls" in whole):
        return "callees" if outwards else "users"
    return "dependants" if described and asks_who else ""


def _after(words: Sentence, things: tuple[str, ...]) -> bool:
    return any(word.plays(*things) for word in words)


def _opening(sentence: Sentence) -> Word | None:
    """The verb of a request, past any "hello, could you please"."""
    padding = {"filler", "comma", "and", "to"}
    polite = ("can", "could", "want", "need", "quiero", "necesito", "quisiera", "just")
    real = (w for w in sentence if not (w.parts <= padding or w.plain in polite))
    return next((word for word in real if word.wanted), None)


def _asks_which(sentence: Sentence, *parts: str) -> bool:
    pairs = pairwise(sentence)
    return any(a.plays("ask") and b.plays(*parts or ("file", "package")) for a, b in pairs)


def _lists(sentence: Sentence, part: str) -> bool:
    asks = _parts(sentence) & {"ask", "survey", "amount", "where", "keep", "all"}
    return bool(asks) and _is_plural(sentence, {part}) and not _parts(sentence) & {"value"}


def _is_plural(sentence: Sentence, parts: frozenset[str] | set[str]) -> bool:
    every = "all" in _parts(sentence)
    return any(w.plays(*parts) and w.wanted and (w.plain.endswith("s") or every) for w in sentence)


def _parts(sentence: Sentence, wanted: bool = True) -> frozenset[str]:
    return frozenset().union(*(word.parts for word in sentence if word.wanted == wanted))


def _wishes(said: Sequence[Sentence], wanted: bool) -> Wishes:
    words = [word for word in chain(*said) if word.wanted == wanted]

    def typed(part: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(word.typed for word in words if word.plays(part)))

    kinds = [kind for word in words for kind in KINDS if word.plays(kind)]
    kinds += ["constant"] * any(word.plays("value") for word in words)
    places = (term for each in said for term in _places(each) if term in typed("term"))
    return Wishes(
        tuple(dict.fromkeys(kinds)), typed("name"), typed("path"), typed("term"), tuple(places)
    )


def _places(sentence: Sentence) -> Iterator[str]:
    """The terms after "in" or "from", or beside a word such as "package"."""
    runs = [list(run) for _, run in groupby(sentence, lambda word: word.plays("term"))]
    for at, run in enumerate(runs):
        before = [word for word in runs[at - 1][-3:] if at and word.plain not in _ARTICLES][-1:]
        beside = [*before, *(runs[at + 1][:1] if runs[at + 1 :] else [])]
        if any(w.plain in _IN for w in before) or any(w.plays("package") for w in beside):
            yield from (word.typed for word in run if word.plays("term"))


def _budgets(said: Sequence[Sentence]) -> Iterator[int]:
    for first, second in pairwise(word for word in chain(*said) if not word.plays("comma")):
        pair = {first.plain.rstrip("s"): second, second.plain.rstrip("s"): first}
        if (number := pair.get("token")) and number.plays("number"):
            yield int(re.sub(r"\D", "", number.typed))


def _language(words: Sentence) -> Language | None:
    english, spanish = (sum(w.languages - {""} == {each} for w in words) for each in ("en", "es"))
    return None if english == spanish else "es" if spanish > english else "en"
