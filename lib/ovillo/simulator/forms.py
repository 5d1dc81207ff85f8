"""The forms of question that the simulator knows, in either language and in many wordings."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ovillo.base.translation import Language
from ovillo.base.words import code_spans, unaccented
from ovillo.simulator.facts import CODE_NAME

_TESTS = r"\b(tests?|pruebas?)\b"

#: Tried in order: the form, what it must be about, and the words that it must all contain.
_FORMS: list[tuple[str, str, list[str]]] = [
    (
        "summarise",
        "",
        [r"(?<!this )(?<!este )\b(summar[iy]|resum[ei])", r"conversa|transcript|session|sesion"],
    ),
    (
        "integrate",
        "",
        [r"\b(integra|combin|merge|uni\b)", r"summar|report|finding|resumen|informe|hallazgo"],
    ),
    (
        "disagree",
        "",
        [
            r"disagree|differ|conflict|inconsisten|discrep|difier|no coincid|distint",
            r"constant|value|valor",
        ],
    ),
    (
        "helpers",
        "",
        [
            r"\b(find|which|what|list|locate|where|busc|encontr|que|cual|donde)",
            r"helper|builder|fixture|auxiliar",
            r"^(?!.*\b(write|escrib))",
        ],
    ),
    ("write_test", "symbol", [r"\b(write|add|create|escrib|agreg|crea)", _TESTS]),
    (
        "tests",
        "",
        [
            r"\b(list|inventor|which|what|find|enumer|cuales|que|busc)",
            r"\b(tests|pruebas|test (files|classes|cases))\b",
        ],
    ),
    ("trace", "symbol", [r"\b(trace|follow|dependenc|flow|call chain|segui|rastre|traz|flujo)"]),
    (
        "users",
        "symbol",
        [r"\b(uses?|used|usages?|callers|who calls|references|usan?|usos|quien llama)\b"],
    ),
    ("value", "symbol", [r"\b(value|valor|vale|set to|how (many|much|long)|cuant[oa]s?)\b"]),
    (
        "where",
        "symbol",
        [
            r"\b(where|(which|what) (file|module)|locate|find|defin"
            r"|donde|que archivo|ubic|busc|encontr)"
        ],
    ),
    ("which", "phrase", [r"\b(which|what|find|que|cual|busc)", r"\b(class|clase)\b"]),
    (
        "survey",
        "path",
        [
            r"\b(survey|explor|map|describ|summar|overview|read|review"
            r"|relev|recorr|resum|lee|revis)"
        ],
    ),
    ("value", "symbol", [r"\b(what is|what's|que es|cual es)\b"]),
]

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[¿A-ZÁÉÍÓÚ])|\n")
_PHRASE = re.compile(r'["“«]([^"”»]{6,})["”»]')
_AFTER_CLASS = re.compile(r"\b(?:class|clase) (?:that |que )?([^?]{6,})")
_BARE_PATH = re.compile(r"(?<![\w`])[\w.-]*(?:/[\w.-]*\w|\.py\b)+")
_FOLDER_WORD = re.compile(r"\b(package|folder|directory|paquete|carpeta|survey|releva)")
_DONE = re.compile(
    r"\b(already|skip|done|do not read|don't read|omit"
    r"|ya (le|relev|est)|salte|no (leas|releas|vuelvas))"
)
_AGAIN = re.compile(
    r"\b(re-?read|(read|check|look)\b[^.]{0,30}\bagain|volve a (leer|mirar)|relee|lee\w* de nuevo)"
)
_LIMIT = re.compile(r"(\d[\d,.]*)\s*tokens")
_FOCUS = re.compile(r"\b(?:focus|foco|additional instructions):(.*)", re.IGNORECASE | re.DOTALL)
_SPANISH = re.compile(
    r"[¿¡]|\b(el|la|los|las|del?|que|en|una?|por|para|con|donde|y|tus?|releva|segui)\b"
)
_ENGLISH = re.compile(r"\b(the|of|is|which|what|where|who|in|an|for|with|and|to|its|your?)\b")


@dataclass(frozen=True)
class Instruction:
    form: str  # empty when it is none that the simulator knows
    subjects: tuple[str, ...] = ()  # symbols, paths, or the phrase that describes a class
    text: str = ""

    @property
    def subject(self) -> str:
        return self.subjects[0] if self.subjects else ""

    @property
    def language(self) -> Language:
        plain = _plain(self.text)
        return "es" if len(_SPANISH.findall(plain)) > len(_ENGLISH.findall(plain)) else "en"

    @property
    def max_tokens(self) -> int | None:
        limit = _LIMIT.search(self.text)
        return int(re.sub(r"\D", "", limit[1])) if limit else None

    @property
    def focus(self) -> str:
        """What the asker says matters most: a marked focus, or else the wording of the task."""
        if marked := _FOCUS.search(self.text):
            return marked[1]
        return "" if self.form == "summarise" else re.sub(r"`[^`]*`", "", self.text)

    @property
    def paths_done(self) -> set[str]:
        """Files that the asker says have been read already."""
        return {path for part, done in _parts(self.text) if done for path in _paths(part)}


def recognise(text: str) -> Instruction:
    """The first sentence that is a known form decides; failing that, the text as a whole."""
    pending = [part for part, done in _parts(text) if not done]
    for sentence in [*pending, " ".join(pending)]:
        plain = _plain(sentence)
        for form, about, patterns in _FORMS:
            if not all(re.search(pattern, plain) for pattern in patterns):
                continue
            subjects = _subjects(about, sentence)
            if subjects or not about:
                return Instruction(form, tuple(subjects), text)
    return Instruction("", (), text)


def asks_to_read_again(text: str) -> bool:
    return bool(_AGAIN.search(_plain(text)))


def _parts(text: str) -> list[tuple[str, bool]]:
    """Each sentence, and whether it tells of work already done. A list belongs to its lead-in."""
    joined = re.sub(r"\n\s*[-*] +(?=\S+$)", " ", text, flags=re.MULTILINE)
    masked = re.sub(r'`[^`\n]*`|"[^"\n]*"', lambda span: "x" * len(span[0]), joined)
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(masked)), len(joined)]
    parts = [joined[a:b].strip() for a, b in pairwise(cuts)]
    return [(part, bool(_paths(part) and _DONE.search(_plain(part)))) for part in parts if part]


def _subjects(about: str, sentence: str) -> list[str]:
    if about == "symbol":
        return _symbols(sentence)
    if about == "phrase":
        phrase = _PHRASE.search(sentence) or _AFTER_CLASS.search(sentence)
        return [phrase[1].strip(" .")] if phrase else []
    return _paths(sentence)


def _symbols(sentence: str) -> list[str]:
    spans = [
        span.removesuffix("()") for span in code_spans(sentence) if span not in _paths(sentence)
    ]
    named = [span.rpartition(".")[2] for span in spans if re.fullmatch(r"[\w.]+", span)]
    return named or CODE_NAME.findall(_BARE_PATH.sub("", _without_quotes(sentence)))


def _paths(sentence: str) -> list[str]:
    spans = code_spans(sentence)
    quoted = [span.rstrip("/") for span in spans if re.search(r"/|\.\w{1,4}$|^\.$", span)]
    if not quoted and _FOLDER_WORD.search(_plain(sentence)):
        quoted = [span for span in spans if not CODE_NAME.fullmatch(span)] or spans[-1:]
    return quoted or _BARE_PATH.findall(_without_quotes(sentence))


def _without_quotes(text: str) -> str:
    return re.sub(r'`[^`\n]*`|["“«][^"”»\n]*["”»]', " ", text)


def _plain(text: str) -> str:
    """The asker's own words, without the names and paths that they are asking about."""
    return unaccented(CODE_NAME.sub(" ", _BARE_PATH.sub(" ", _without_quotes(text)))).lower()
