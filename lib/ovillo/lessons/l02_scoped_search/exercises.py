"""Lesson 02: a capped search and a ranged read."""

import re
from collections.abc import Callable, Iterator
from random import Random

from ovillo.exercises.exercise import Case, Exercise
from ovillo.techniques.search import Hit
from ovillo.translation import t


def cap_hits(hits: list[Hit], max_hits: int) -> str:
    lines = [f"{hit.path}:{hit.line}:{hit.text[:160]}" for hit in hits[:max_hits]]
    if len(hits) > max_hits:
        lines.append(f"[+{len(hits) - max_hits}]")
    return "\n".join(lines)


def read_range(lines: list[str], start: int, end: int, max_lines: int) -> str:
    start = max(start, 1)
    end = min(end, len(lines), start + max_lines - 1)
    return "\n".join(f"{number}\t{lines[number - 1]}" for number in range(start, end + 1))


def cap_cases(rng: Random) -> Iterator[Case]:
    thing = rng.choice(["berth", "cabin", "voucher", "permit", "shuttle"])

    def found(count: int) -> list[Hit]:
        numbers = sorted(rng.sample(range(1, 400), count))
        return [Hit(f"{thing}s/rules.py", n, f"    {thing}.check({n % 7})") for n in numbers]

    cap = rng.randint(3, 5)
    minified = Hit(f"web/{thing}.min.js", 1, f"{thing}();" * 30)
    for about, hits, max_hits in [
        ("few", found(2), cap),
        ("many", found(2 * cap + rng.randint(1, 3)), cap),
        ("exact", found(cap), cap),
        ("one_over", found(cap + 1), cap),
        ("long", [*found(1), minified], cap),
        ("flood", found(rng.randint(100, 200)), 20),
    ]:
        yield Case(t(f"lesson_02.cap_hits.{about}"), (hits, max_hits), judge=_caps(hits, max_hits))


def _caps(hits: list[Hit], max_hits: int) -> Callable[[str], str | None]:
    """The notice may be in any words, so long as its first number is the count."""
    wanted = [f"{hit.path}:{hit.line}:{hit.text[:160]}" for hit in hits[:max_hits]]
    left_out = len(hits) - len(wanted)

    def judge(answer: str) -> str | None:
        lines = answer.rstrip("\n").split("\n")
        for number, line in enumerate(wanted, 1):
            if lines[number - 1 : number] != [line]:
                return t("lesson_02.cap_hits.bad_line", number=number, line=line)
        rest = lines[len(wanted) :]
        if not left_out:
            return t("lesson_02.cap_hits.needless") if rest else None
        if len(rest) > 1 or any(line.startswith(hits[0].path) for line in rest):
            return t("lesson_02.cap_hits.too_many", cap=max_hits)
        if re.findall(r"\d+", "".join(rest))[:1] != [str(left_out)]:
            return t("lesson_02.cap_hits.silent", count=left_out)
        return None

    return judge


def range_cases(rng: Random) -> Iterator[Case]:
    for _ in range(2):
        length, start = rng.randint(9, 12), rng.randint(2, 4)
        lines = [f"{name} = {rng.randint(10, 99)}" for name in "abcdefghijkl"[:length]]
        for about, asked, shown in [
            ("middle", (start, start + 2, 40), range(start, start + 3)),
            ("single", (start, start, 40), [start]),
            ("capped", (start, length, 3), range(start, start + 3)),
            ("past_end", (length - 1, length + 30, 40), [length - 1, length]),
            ("before_start", (-start, length, 3), [1, 2, 3]),
            ("outside", (length + 5, length + 9, 40), []),
        ]:
            expected = "\n".join(f"{number}\t{lines[number - 1]}" for number in shown)
            yield Case(t(f"lesson_02.read_range.{about}"), (lines[:], *asked), expected=expected)


EXERCISES = [
    Exercise("02", cap_hits, cap_cases),
    Exercise("02", read_range, range_cases, core=False),
]
