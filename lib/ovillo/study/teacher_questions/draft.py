"""A question as its author wrote it, whichever kind of file it came from, and what it means."""

import hashlib
import re
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field

from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.questions import LETTERS, MAX_OPTIONS, Option, Question, Words, say
from ovillo.study.selection import find_topic
from ovillo.study.teacher_questions.answer_cell import Key, Texts, key_of
from ovillo.study.teacher_questions.names import Slot
from ovillo.study.teacher_questions.option_order import names_a_label, tie_to_order
from ovillo.translation import LANGUAGES, t

_LEVELS = {
    1: "easy low basic beginner facil baja bajo basica basico inicial",
    2: "medium moderate intermediate normal media medio moderada intermedia intermedio",
    3: "hard difficult high advanced dificil alta alto avanzada avanzado",
}
_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "si", "verdadero"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "falso"), False),
}


class Draft:
    """A reader fills in `texts`. `build` makes a question of them, and notes what is wrong."""

    def __init__(self, place: str) -> None:
        self.place = place  # in the file, in words
        self.numbered = False  # the options are headed 1, 2, 3 and not A, B, C
        self.texts: dict[Slot, str] = {}
        self.problems: list[str] = []
        self.remarks: list[str] = []

    def build(self, collection: str) -> Question:
        """Ids begin with the file's name, so question 1 of two files is not taken for one."""
        stem, topic = self._words("stem"), self._plain("topic") or "own"
        if not stem:
            self.problems.append(t("teacher.no_stem"))
        texts = {letter: words for letter in LETTERS if (words := self._words("text", letter))}
        options = self._options(_unlabelled(texts))
        shown = [stem, *texts.values()]
        question = Question(
            id=f"{collection}/{self._plain('id') or self._fingerprint()}",
            topic=find_topic(topic) or topic,
            difficulty=self._difficulty(),
            use="own",
            stem=stem,
            exhibit=self._words("exhibit") or None,
            options=options,
            shuffle=self._may_shuffle(options, has_gap=not LETTERS.startswith("".join(texts))),
        )
        if any(len(set(words.values())) > 1 for words in shown) and min(map(len, shown)) == 1:
            self.remarks.append(t("teacher.half_translated"))
        if not any(option.why for option in options):
            self.remarks.append(t("teacher.no_explanation"))
        return question

    def _fingerprint(self) -> str:
        """The id of a question that has none. Students' histories hang on it: never change how."""

        def trimmed(name: str, letter: str = "") -> Words:
            written = self._written(name, letter)
            return {language: text.strip() for language, text in written.items()}

        options = list(filter(None, (trimmed("text", letter) for letter in LETTERS)))
        content = repr([trimmed("stem"), self._words("exhibit"), options])
        return hashlib.sha256(content.encode()).hexdigest()[:8]

    def _difficulty(self) -> int:
        """A spreadsheet may have saved 2 as `2.0` or `2,00`."""
        written = self._plain("difficulty") or "2"
        for level, names in _LEVELS.items():
            if fold(written) in names.split():
                return level
        with suppress(ValueError):
            if (number := float(written.replace(",", "."))) in _LEVELS:
                return int(number)
        self.problems.append(t("teacher.bad_difficulty", value=written))
        return 2

    def _options(self, texts: Texts) -> tuple[Option, ...]:
        try:
            key = self._key(texts)
        except OvilloError as problem:
            self.problems.append(str(problem))
            key = frozenset()
        if key and key == texts.keys():
            self.problems.append(t("teacher.all_correct"))
        if len({say(words) for words in texts.values()}) < len(texts):
            self.problems.append(t("teacher.same_options"))
        return tuple(
            Option(
                text=words,
                why=self._words("why", at) or (self._words("why") if at in key else {}),
                correct=at in key,
                misconception=None if at in key else self._plain("misconception", at) or None,
            )
            for at, words in texts.items()
        )

    def _key(self, texts: Texts) -> Key:
        """From the question's answer, or from the options that are flagged as the answer."""
        answer = next(iter(self._written("answer").values()), "").strip()
        worded = (at for at in LETTERS if fold(self._plain("answer", at)))  # a dash is no flag
        flagged = frozenset(at for at in worded if self._flag("answer", at))
        beyond = any(slot.letter > LETTERS[-1] for slot, text in self.texts.items() if text.strip())
        if len(texts) < 2 or beyond:
            raise OvilloError(t("teacher.option_count", most=MAX_OPTIONS))
        if answer and flagged:
            raise OvilloError(t("teacher.two_keys"))
        if not answer and not (flagged and flagged <= texts.keys()):
            raise OvilloError(t("teacher.no_answer"))
        return flagged or key_of(answer, texts, self.numbered)

    def _may_shuffle(self, options: tuple[Option, ...], has_gap: bool) -> bool:
        """What the author says, or else yes unless the words depend on the order."""
        if asked := self._flag("shuffle"):
            return True
        tie = tie_to_order(self._words("stem"), options)
        quoted = textwrap.shorten(tie, 60, placeholder="…")
        if tie and has_gap and names_a_label(tie):
            self.problems.append(t("teacher.gap_moves_letters", text=quoted))
        elif tie and asked is None:
            self.remarks.append(t("teacher.keeps_its_order", text=quoted))
        return asked is None and not tie

    def _flag(self, name: str, letter: str = "") -> bool | None:
        """A yes or a no, in either language."""
        written = self._plain(name, letter)
        if written and fold(written) not in _FLAGS:
            fault = "teacher.bad_flag" if letter else "teacher.bad_shuffle"
            self.problems.append(t(fault, letter=letter, value=written))
        return _FLAGS.get(fold(written))

    def _written(self, name: str, letter: str = "") -> Words:
        """Text that names no language serves both."""
        shared = self.texts.get(Slot(name, letter), "")
        own = {each: self.texts.get(Slot(name, letter, each), "") for each in LANGUAGES}
        chosen = {language: text if text.strip() else shared for language, text in own.items()}
        return {language: text for language, text in chosen.items() if text.strip()}

    def _words(self, name: str, letter: str = "") -> Words:
        """Trimmed, but each line keeps its indentation from the others: it may be code."""

        def tidy(text: str) -> str:
            lines = textwrap.dedent(text).strip("\n").rstrip()
            return lines if name == "exhibit" else re.sub(r"\A (?! )", "", lines)

        return {language: tidy(text) for language, text in self._written(name, letter).items()}

    def _plain(self, name: str, letter: str = "") -> str:
        return " ".join(next(iter(self._words(name, letter).values()), "").split())


@dataclass
class Drafts:
    """All that a file holds. `columns` says how each table's headings were read."""

    questions: list[Draft] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)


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
