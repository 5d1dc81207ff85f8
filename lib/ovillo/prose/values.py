"""The value that a claim gives a name, and whether it is the value that the code gives.

Spelling does not count: `1_000`, `1000`, `0x3E8` and `10 * 100` are one value, as are `'a'` and
`"a"`. Where the two cannot be compared without running the code, the answer is None, not False.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

Token = str | float

_STRING = r"\"(?:[^\"\\\n]|\\.)*\"|'(?:[^'\\\n]|\\.)*'"
_NUMBER = r"0[xX][\da-fA-F_]+|0[bo][\d_]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_SUFFIX = r"(?:_?[uif](?:\d+|size)|[uUlLfFdDmMn]{1,3})?"
_TOKEN = re.compile(
    rf"(?:\b[rbuRL@])?(?P<string>{_STRING})|(?P<comment>(?<!\S)(?:#|//(?!\s*\d+\s*$)|/\*).*)"
    rf"|(?P<number>{_NUMBER}){_SUFFIX}(?![\w.])|\w+|\.\.\.|\S"
)
_AS_TYPED = str.maketrans("\N{NO-BREAK SPACE}−“”«»", ' -""""')  # what editors make of them
_WORDS = {"true": "true", "false": "false", "none": "null", "null": "null", "nil": "null"}
_LITERAL = rf"{_STRING}|-?(?:{_NUMBER}){_SUFFIX}|(?i:{'|'.join(_WORDS)})"
_IS = (
    r"(?:(?: constant| variable| setting)?[,:]? (?:which |que )?"
    r"(?:(?:is|are|es|está) )?(?:(?:now|still|currently|ahora) )?"
    r"(?:is|equals|set to|defined as|defaults? to|has (?:the|a) value(?: of)?"
    r"|vale|es(?: de)?|sigue en"
    r"|(?:fijad|definid)[ao] en|tiene el valor)(?: now| still| currently| ahora)?"
    r"| ?=|:(?! \d+ \w)| \((?:default|por defecto):?)"
)
# In these, \0 stands for the name.
_IN_CODE = re.compile(
    r"`(?:[^`=(]*[ .:$@])?\"?\0\"?(?:(?:: ?[^`=]+| [\w.]+)? ?:?=(?![=>])"
    rf"|(?=:? (?:{_LITERAL})[;,]?`):?) *([^`]+?)[;,]? *`"
)
_IN_TABLE = re.compile(rf"\| *[`*]*({_LITERAL})[`*]*(?: (%|[^\W\d]+))? *(?=\||$)")  # a whole cell
_IN_PROSE = re.compile(
    rf"(?P<sets>\b(?:sets|fija) \**`?)?\0`?\**(?: \([^()`]*\))?(?(sets) (?:to|en)|{_IS}) "
    rf"\**(?:`(?P<code>{_LITERAL})`|(?P<figure>-?\d+(?:[.,]\d+)*)(?![\w/:-]|[.,]\d)"
    rf"|(?P<word>{_STRING}|(?:[Tt]rue|[Ff]alse|None)\b(?! [a-z])))"
    r"\**(?! (?:of|lines?|líneas?|times|veces|or|o|to|a \d)\b)(?: ?(?P<unit>%|[^\W\d]+))?"
)
_CONDITION = re.compile(r"(?i)\b(?:if|when|unless|until|once|si|cuando|line of|línea de) [*`\w.]*$")
_UNPACKING = re.compile(r"\s*(?:\w+ )?\(?[\w.]+(?:, *[\w.]+)+\)? *:?=")  # a, b = 1, 2
_ASSIGNED = re.compile(
    r"\b(?P<name>\w+)"
    r"(?=(?P<sign>[\"'\]]*(?:(?:: ?[\w.\[\]<>| ]+?)? *(?::=|=>|={1,3})|:(?![:=])) *))"
)
_DEFAULT = re.compile(rf"(?i:env)[^,|?]*(?:,|\|\||\?\?) *({_LITERAL})\)*$")  # getenv("PORT", 80)
#: "30 seconds" is true of 30_000, "5 MB" of 5_242_880 and "21%" of 0.21.
_UNITS = {
    r"ms|s|secs?|mins?|h|(?:milli|mili)?se[cg]\w+|minut\w+|hours?|horas?|days?|días?": [
        size * step for size in (1, 24, 60, 1440, 3600, 86_400) for step in (1, 1000, 10**6, 10**9)
    ],
    r"[kmg]i?b": [base**power for base in (1000, 1024) for power in (1, 2, 3)],
    r"%|percent|por|dollars?|dólares|euros?|pesos?|usd|eur": [100, 10_000],
    r"k|thousand|mil|million|mill[oó]n\w*": [1000, 10**6],
}


@dataclass(frozen=True)
class Stated:
    """A value that a claim gives. It is `quoted` in `NAME = 23`, and not in "`NAME` is 23"."""

    text: str
    quoted: bool = False
    unit: str = ""


def stated(claim: str, name: str) -> list[Stated]:
    """Every value that a claim gives to a name."""
    claim = _marking(name, claim).translate(_AS_TYPED)
    said = (
        s for s in _IN_PROSE.finditer(claim) if _is_asserted(claim, claim.index("\0", s.start()))
    )
    return [
        *(Stated(quote.replace("\0", name), quoted=True) for quote in _IN_CODE.findall(claim)),
        *(
            Stated(
                (s["code"] or s["figure"] or s["word"]).replace("\0", name), unit=s["unit"] or ""
            )
            for s in said
        ),
        *(Stated(cell, unit=unit) for cell, unit in _IN_TABLE.findall(claim.partition("\0")[2])),
    ]


def assigned(line: str, name: str) -> Iterator[str]:
    """What one line gives a name or compares it with, for where no parser has found a value."""
    if _UNPACKING.match(line):
        return
    for found in (found for found in _ASSIGNED.finditer(line) if found["name"] == name):
        depth, end = 0, found.end("sign")
        for token in _TOKEN.finditer(line, end):
            depth += (token[0] in "([{") - (token[0] in ")]}")
            if token["comment"] or depth < 0 or (depth == 0 and token[0] in ",;"):
                break
            end = token.end()
        if depth <= 0 and end > found.end("sign"):
            yield line[found.end("sign") : end]


def is_literal(code: str) -> bool:
    return bool(re.fullmatch(_LITERAL, code))


def agrees(claimed: Stated, code: str, name: str) -> bool | None:
    """Whether the code's value for `name` is the claimed one. None if reading cannot tell."""
    code = re.sub(r"(?: as const|\.freeze)$", "", code.translate(_AS_TYPED))
    ours, theirs = _tokens(claimed.text), _tokens(code)
    if ours == theirs or claimed.text.strip("\"'") == code.strip("\"' "):  # as YAML may omit quotes
        return True
    if _is_data(ours) and (default := _DEFAULT.search(code)):
        return agrees(claimed, default[1], name)
    said, real = _amount(ours), _amount(theirs)
    figures = [token for token in theirs if isinstance(token, float)]
    if said is not None or re.fullmatch(r"-?[\d.,]+", claimed.text):
        readings = _readings(claimed, said, name)
        if code == f"0o{claimed.text}":  # a file's mode is spoken without its prefix
            return True
        if real is None and len(figures) == 1 and _only_wraps(theirs):
            real = figures[0]
        if real is not None:
            return any(math.isclose(reading, real, rel_tol=1e-15) for reading in readings)
        if not _is_data(theirs):
            return None
    if re.search(r"\.\.|…|[{\[(]$", claimed.text):  # abridged
        return None
    if ours[: len(theirs) + 1] == [*theirs, ","]:  # `pair = 1, 2` was read up to its comma
        return None
    if _is_data(ours) and _is_data(theirs):
        return False if claimed.quoted or (len(theirs) == 1 and not figures) else None
    if _is_part(ours, theirs):
        return True if theirs[-len(ours) :] == ours else None  # shortened, as `Mode.FAST` to `FAST`
    if len(ours) == len(theirs) and [*map(_is_literal, ours)] == [*map(_is_literal, theirs)]:
        same_shape = all(a == b or _is_literal(a) for a, b in zip(ours, theirs, strict=True))
        if same_shape:
            return False
    return False if claimed.quoted and name.isupper() and not _is_data(ours) else None


def contradicts(quote: str, code: str) -> bool:
    """Whether a quote holds a number or a string that the code lacks, where the code has others."""
    ours, theirs = _tokens(quote), _tokens(code)
    if "..." in ours or "…" in quote or ((amount := _amount(ours)) and amount in _products(theirs)):
        return False
    numbers = [{t for t in each if isinstance(t, float)} for each in (ours, theirs)]
    strings = [{t[1:-1] for t in map(_as_text, each) if t[0] == '"'} for each in (ours, theirs)]
    lacking = [text for text in strings[0] if text not in code]
    return bool((numbers[1] and numbers[0] - numbers[1]) or (strings[1] and lacking))


def _products(tokens: list[Token]) -> set[float | None]:
    return {_amount(tokens[n : n + size]) for n in range(len(tokens)) for size in (3, 5, 7)}


def _is_asserted(claim: str, name_at: int) -> bool:
    """It is prose, not code, and it is no condition such as "when `size` is 0"."""
    is_prose = claim.count("`", 0, name_at + 2) % 2 == 0
    return is_prose and not _CONDITION.search(claim, max(name_at - 30, 0), name_at)


def _marking(name: str, claim: str) -> str:
    """So that one pattern serves for every name: compiling one for each would be slow."""
    return re.sub(r"\w+", lambda word: "\0" if word[0] == name else word[0], claim)


def _tokens(code: str) -> list[Token]:
    """Numbers as numbers, strings in double quotes, and no comment or trailing comma."""
    tokens: list[Token] = []
    for token in _TOKEN.finditer(code.strip()):
        if token["comment"] and tokens:
            continue
        if token[0] in ")]}" and tokens[-1:] == [","]:
            tokens.pop()
        if token["string"]:
            tokens.append(f'"{token["string"][1:-1]}"')
        elif number := (token["number"] or "").replace("_", ""):
            tokens.append(_number(number))
        else:
            tokens.append(_WORDS.get(token[0].lower(), token[0]))
    while tokens[:1] == ["("] and tokens[-1] == ")" and ")" not in tokens[1:-1]:
        tokens = tokens[1:-1]
    return tokens


def _number(text: str) -> Token:
    """One too long for a float to hold exactly is compared as text."""
    try:
        value = int(text, 0) if text[1:2] in tuple("xXbo") else float(text)
    except ValueError:
        return text
    return float(value) if abs(value) < 2**53 else text


def _amount(tokens: list[Token]) -> float | None:
    """The value of a number or of a product of numbers, such as `24 * 60 * 60`."""
    sign, rest = (-1, tokens[1:]) if tokens[:1] == ["-"] else (1, tokens)
    factors = [token for token in rest[::2] if isinstance(token, float)]
    is_product = len(rest) == 2 * len(factors) - 1 and set(rest[1::2]) <= {"*"}
    return sign * math.prod(factors) if is_product else None


def _readings(claimed: Stated, amount: float | None, name: str) -> set[float]:
    """What a figure may mean: 1,500 is read both ways, and a unit may not be the code's."""
    readings = set() if amount is None else {amount}
    for thousands, point in (
        [] if claimed.quoted and amount is not None else [(",", "."), (".", ",")]
    ):
        if re.fullmatch(rf"-?\d+(?:\{thousands}\d{{3}})*(?:\{point}\d+)?", claimed.text):
            readings.add(float(claimed.text.replace(thousands, "").replace(point, ".")))
    unit = claimed.unit.lower()
    if len(unit) >= 3 and unit[:3] in name.lower():
        return readings  # HOLD_MINUTES is in minutes
    factors = [f for units, sizes in _UNITS.items() if re.fullmatch(units, unit) for f in sizes]
    return readings | {r * f**way for r in readings for f in factors for way in (1, -1)}


def _is_literal(token: Token) -> bool:
    return isinstance(token, float) or token[0] in '"0123456789' or token in _WORDS.values()


def _is_data(tokens: list[Token]) -> bool:
    """Literals, or lists and tables of them."""
    return all(_is_literal(token) or token in "()[]{},:-" for token in map(_as_text, tokens))


def _as_text(token: Token) -> str:
    return token if isinstance(token, str) else "0"


def _only_wraps(tokens: list[Token]) -> bool:
    """`Decimal(30)` or `30 * time.Second`, with no arithmetic that would change the number."""
    is_call = tokens[-1] == ")" and isinstance(tokens[-2], float) and tokens.count("(") == 1
    return tokens[1:4] == ["*", "time", "."] or (is_call and not set(tokens) & set("+-*/%<>[,"))


def _is_part(ours: list[Token], theirs: list[Token]) -> bool:
    rest = iter(theirs)
    return all(token in rest for token in ours)
