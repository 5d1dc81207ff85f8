"""Makes a question of a draft, and notes on the draft whatever is wrong with it."""

import hashlib
import re
import textwrap
from contextlib import suppress

from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.questions import LETTERS, MAX_OPTIONS, Option, Question, Words, say
from ovillo.study.selection import find_topic
from ovillo.study.teacher_questions.answer_cell import Texts, key_of
from ovillo.study.teacher_questions.draft import Draft, Slot, flag
from ovillo.study.teacher_questions.option_order import names_a_label, tie_to_order
from ovillo.translation import LANGUAGES, t

_LEVELS = {
    1: "easy low basic beginner facil baja bajo basica basico inicial",
    2: "medium moderate intermediate normal media medio moderada intermedia intermedio",
    3: "hard difficult high advanced dificil alta alto avanzada avanzado",
}


def build(draft: Draft, collection: str) -> Question:
    """Ids begin with the file's name, so question 1 of two files is not taken for one question."""
    stem = _words(draft, "stem")
    if not stem:
        draft.problems.append(t("teacher.no_stem"))
    texts = {letter: words for letter in LETTERS if (words := _words(draft, "text", letter))}
    options = _options(draft, texts)
    topic = _plain(draft, "topic") or "own"
    question = Question(
        id=f"{collection}/{_plain(draft, 'id') or _fingerprint(draft)}",
        topic=find_topic(topic) or topic,
        difficulty=_difficulty(draft),
        use="own",
        stem=stem,
        exhibit=_words(draft, "exhibit") or None,
        options=options,
        shuffle=_may_shuffle(draft, stem, options, has_gap=not LETTERS.startswith("".join(texts))),
    )
    shown = [stem, *texts.values()]
    if any(len(set(words.values())) > 1 for words in shown) and min(map(len, shown)) == 1:
        draft.remarks.append(t("teacher.half_translated"))
    if not any(option.why for option in options):
        draft.remarks.append(t("teacher.no_explanation"))
    return question


def _fingerprint(draft: Draft) -> str:
    """The id of a question that has none. Students' histories hang on it: never change how."""

    def trimmed(field: str, letter: str = "") -> Words:
        written = _written(draft, field, letter)
        return {language: text.strip() for language, text in written.items()}

    options = list(filter(None, (trimmed("text", letter) for letter in LETTERS)))
    content = repr([trimmed("stem"), _words(draft, "exhibit"), options])
    return hashlib.sha256(content.encode()).hexdigest()[:8]


def _difficulty(draft: Draft) -> int:
    """A spreadsheet may have saved 2 as `2.0` or `2,00`."""
    written = _plain(draft, "difficulty") or "2"
    for level, names in _LEVELS.items():
        if fold(written) in names.split():
            return level
    with suppress(ValueError):
        if (number := float(written.replace(",", "."))) in _LEVELS:
            return int(number)
    draft.problems.append(t("teacher.bad_difficulty", value=written))
    return 2


def _options(draft: Draft, texts: Texts) -> tuple[Option, ...]:
    texts = _unlabelled(texts)
    key = _key(draft, texts)
    if key and key == texts.keys():
        draft.problems.append(t("teacher.all_correct"))
    if len({say(words) for words in texts.values()}) < len(texts):
        draft.problems.append(t("teacher.same_options"))
    overall = _words(draft, "why")
    return tuple(
        Option(
            text=words,
            why=_words(draft, "why", letter) or (overall if letter in key else {}),
            correct=letter in key,
            misconception=None if letter in key else _plain(draft, "misconception", letter) or None,
        )
        for letter, words in texts.items()
    )


def _unlabelled(texts: Texts) -> Texts:
    """Without the `A)` or `b.` that begins every option. The kit letters them itself."""
    bare = {
        letter: {
            language: re.sub(rf"(?i)\A\(?{letter}[.)]\s+", "", text)
            for language, text in words.items()
        }
        for letter, words in texts.items()
    }
    return bare if all(bare[letter] != texts[letter] for letter in texts) else texts


def _key(draft: Draft, texts: Texts) -> frozenset[str]:
    answer = next(iter(_written(draft, "answer").values()), "").strip()
    beyond = any(slot.letter > LETTERS[-1] and text.strip() for slot, text in draft.texts.items())
    try:
        if len(texts) < 2 or beyond:
            raise OvilloError(t("teacher.option_count", most=MAX_OPTIONS))
        if draft.marked and answer:
            raise OvilloError(t("teacher.two_keys"))
        if answer:
            return key_of(answer, texts, draft.numbered)
        if not draft.marked or not draft.marked <= texts.keys():
            raise OvilloError(t("teacher.no_answer"))
    except OvilloError as problem:
        draft.problems.append(str(problem))
    return frozenset(draft.marked)


def _may_shuffle(draft: Draft, stem: Words, options: tuple[Option, ...], has_gap: bool) -> bool:
    """What the author says, or else yes unless the words depend on the order."""
    asked = flag(written := _plain(draft, "shuffle"))
    if written and asked is None:
        draft.problems.append(t("teacher.bad_shuffle", value=written))
    if asked:
        return True
    tie = tie_to_order(
        stem.values(),
        (text for option in options for text in option.text.values()),
        (text for option in options for text in option.why.values()),
    )
    quoted = textwrap.shorten(tie, 60, placeholder="…")
    if tie and has_gap and names_a_label(tie):
        draft.problems.append(t("teacher.gap_moves_letters", text=quoted))
    elif tie and asked is None:
        draft.remarks.append(t("teacher.keeps_its_order", text=quoted))
    return asked is None and not tie


def _written(draft: Draft, field: str, letter: str = "") -> Words:
    """Text that names no language serves both."""
    shared = draft.texts.get(Slot(field, letter), "")
    own = {each: draft.texts.get(Slot(field, letter, each), "") for each in LANGUAGES}
    chosen = {language: text if text.strip() else shared for language, text in own.items()}
    return {language: text for language, text in chosen.items() if text.strip()}


def _words(draft: Draft, field: str, letter: str = "") -> Words:
    """Trimmed, but each line keeps its indentation from the others: it may be code."""

    def tidy(text: str) -> str:
        lines = textwrap.dedent(text).strip("\n").rstrip()
        return lines if field == "exhibit" else re.sub(r"\A (?! )", "", lines)

    return {language: tidy(text) for language, text in _written(draft, field, letter).items()}


def _plain(draft: Draft, field: str, letter: str = "") -> str:
    return " ".join(next(iter(_words(draft, field, letter).values()), "").split())
