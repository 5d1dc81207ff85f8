"""The repo that an audited program explores.

Its names and values are drawn afresh, so each can be followed through the requests, and none can be
known in advance. Raw output is followed by a watermark: a comment on a line that every reading of
a package shows, and that no report has a reason to cite.
"""

import random
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Self

MODULE = "rules.py"  # the one file of each package that has code
FILLER = "ROW_"  # opens each line that makes it huge
HUGE = 5_000  # lines

_PACKAGES = 3
_UNITS = ("LIMIT", "DAYS", "CENTS", "POINTS", "RETRIES", "SEATS", "MILES", "GRAMS", "QUOTA", "FEE")
_SYLLABLES = [*map("".join, product("bdfgkmprtvz", "aiou"))]
_SOURCE = '''"""Business rules."""


def _warm_up():  # {watermark}
    pass


__all__ = []


{constants}


def {function}(amount):
    return amount > {first}
'''


@dataclass(frozen=True)
class DrawnPackage:
    path: str
    watermark: str
    function: str
    constants: dict[str, str]  # each value is in this package alone

    def source(self) -> str:
        constants = "\n".join(f"{name} = {value}" for name, value in self.constants.items())
        first = next(iter(self.constants))
        return _SOURCE.format(**vars(self) | {"constants": constants, "first": first})


@dataclass(frozen=True)
class Decoy:
    """The first package and the last give different values to one constant."""

    packages: tuple[DrawnPackage, ...] = ()
    disputed: str = ""

    @classmethod
    def drawn(cls, seed: int | None = None) -> Self:
        chance = random.Random(seed)
        words = map("".join, chance.sample([*product(_SYLLABLES, repeat=3)], 100))
        values = map(str, chance.sample(range(10**6, 9 * 10**6), 100))
        disputed, packages = f"{next(words).upper()}_HOURS", []
        for number, name in enumerate(sorted(next(words) for _ in range(_PACKAGES))):
            names = [disputed] if number in (0, _PACKAGES - 1) else []
            names += [f"{next(words).upper()}_{unit}" for unit in _UNITS]
            constants = {each: next(values) for each in names}
            watermark, function = f"{next(words)}{next(words)}", f"is_{next(words)}"
            packages.append(DrawnPackage(f"packages/{name}", watermark, function, constants))
        return cls(tuple(packages), disputed)

    def write(self, root: Path, filler_lines: int = 0) -> None:
        filler = "".join(f'{FILLER}{n:04} = "archived rate"\n' for n in range(filler_lines))
        for package in self.packages:
            (folder := root / package.path).mkdir(parents=True)
            (folder / "__init__.py").touch()
            (folder / MODULE).write_text(package.source() + filler, encoding="utf-8")

    def raw_in(self, text: str) -> list[str]:
        """The packages whose raw output a text holds."""
        return [package.path for package in self.packages if package.watermark in text]

    def found_in(self, text: str) -> list[str]:
        """The packages of which a text holds a finding: a name or a value that only they have."""
        facts = (self.names_in(text) | self.values_in(text)) - {self.disputed}
        return [p.path for p in self.packages if any(fact in p.source() for fact in facts)]

    def values_in(self, text: str) -> set[str]:
        return {value for p in self.packages for value in p.constants.values() if value in text}

    def names_in(self, text: str) -> set[str]:
        return {name for p in self.packages for name in (p.function, *p.constants) if name in text}
