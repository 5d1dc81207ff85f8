"""Make true and false claims about real code, in every citation form, and count those flagged.

python -m tools.benchmark.claims FOLDER...

What is true comes from Python's `ast` or, for other languages, from Universal Ctags: never from
the parser that the checker uses.
"""

import ast
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ovillo.codebase.proofreading import check_text
from ovillo.codebase.repo import Repo
from ovillo.syntax import parse_python

#: Ways to give a place. `{file}` is the bare name where only one file has it.
PLACES = [
    "{path}:{a}-{b}", "`{path}:{a}-{b}`", "**./{path}:{a}–{b}**", "{path}:L{a}-L{b}",
    "{path}#L{a}-L{b}", "{path}:{a}:5-{b}:9", "`{windows}:{a}-{b}`", "{file}:{a}-{b}",
    "[here]({path}#L{a}-L{b})", "[{name}:{a}-{b}]({path})", "{path}, lines {a} to {b}",
    "`{path}` (lines {a}-{b})", "lines {a}-{b} of `{path}`", "{path}, líneas {a} a {b}",
    "`{path}` (L{a}-L{b})", "`{path}` around lines {a}-{b}", "**{path}** — lines {a}–{b}",
    "lines {a} to {b} of the file `{path}`", "**File:** `{path}` **Lines:** {a}-{b}",
    "【F:{path}†L{a}-L{b}】",
]  # fmt: skip
#: Ways to tie a subject to a place. `{other}` is a true claim, with its own citation.
SENTENCES = [
    "{subject} ({place})", "- {subject}, see {place}.", "{place}: {subject}",
    "| {subject} | {place} |", "1. {subject}. Source: {place}", "{subject} está en {place}",
    "{other} ({there}), and {subject} ({place})", "{subject} ({place}); {other} ({there})",
    "{there} has {other}, and {place} has {subject}",
    "{place} has {subject}, while {there} has {other}",
    "- {subject}\n  ({place})", "In `{path}`, {subject} is on lines {a}-{b}.",
]  # fmt: skip
NAMINGS = ["`{name}`", "**`{name}`**", "`{name}` handles this", "The code of `{name}`"]
VALUINGS = ["`{name} = {value}`", "`{name}` is `{value}`", "`{name}` vale {value}"]

_SCALAR = r"-?\d+(?:\.\d+)?|\"[\w ./-]+\"|'[\w ./-]+'"
_CTAGS_KINDS = "class struct interface enum func function method singletonMethod"


@dataclass(frozen=True)
class Fact:
    """A definition, with the value of a constant that is a plain number or string."""

    name: str
    path: str
    start: int
    end: int
    value: str = ""


def python_facts(path: str, text: str) -> Iterator[Fact]:
    module = parse_python(text)
    for node in ast.walk(module) if module else ():
        if isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            yield Fact(node.name, path, node.lineno, node.end_lineno or node.lineno)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant):
            name, value = ast.unparse(node.targets[0]), ast.unparse(node.value)
            if re.fullmatch(r"_*[A-Z][A-Z\d_]+", name) and re.fullmatch(_SCALAR, value):
                yield Fact(name, path, node.lineno, node.end_lineno or node.lineno, value)


def ctags_facts(repo: Repo, paths: Sequence[str]) -> Iterator[Fact]:
    """Where Ctags gives no end, a definition ends at the closing brace of its own indentation."""
    command = ["ctags", "--output-format=json", "--fields=+ne", "--sort=no", "-L", "-"]
    done = subprocess.run(
        command, input="\n".join(paths), cwd=repo.root, capture_output=True, text=True, check=True
    )
    files = {path: repo.lines(path) for path in paths}
    for tag in map(json.loads, done.stdout.splitlines()):
        name, start, lines = tag["name"], tag["line"], files[tag["path"]]
        line = lines[start - 1]
        if not re.fullmatch(r"[A-Za-z_]\w+", name) or not re.search(rf"\b{name}\b", line):
            continue
        if valued := re.search(rf"(?:#define {name}|\b{name}\b[\w:& ]*=) +({_SCALAR});?$", line):
            yield Fact(name, tag["path"], start, start, valued[1])
        elif tag["kind"] in _CTAGS_KINDS.split():
            yield Fact(name, tag["path"], start, tag.get("end") or _closing_brace(lines, start))


def _closing_brace(lines: Sequence[str], start: int) -> int:
    head = lines[start - 1]
    margin = head[: len(head) - len(head.lstrip())]
    if not head.endswith("{") and lines[start : start + 1] != [margin + "{"]:
        return start
    closing = (
        n for n, line in enumerate(lines[start:], start + 1) if line.startswith(margin + "}")
    )
    return next(closing, start)


def claims(repo: Repo, facts: Sequence[Fact], rng: Random) -> Iterator[tuple[str, str, int]]:
    """Without end: the kind of claim, its text, and which citation in the text is its own."""
    constants = [fact for fact in facts if fact.value]
    blocks = [fact for fact in facts if fact.end > fact.start]
    names = Counter(path.rpartition("/")[2] for path in repo.files())

    def written(
        kind: str, fact: Fact, a: int, b: int, name: str, value: str = ""
    ) -> tuple[str, str, int]:
        sentence, other, bare = rng.choice(SENTENCES), rng.choice(facts), Path(fact.path).name
        lines = {"path": fact.path, "a": a, "b": b}
        place = rng.choice(PLACES).format(
            **lines,
            name=bare,
            file=bare if names[bare] == 1 else fact.path,
            windows=fact.path.replace("/", "\\"),
        )
        subject = rng.choice(VALUINGS if value else NAMINGS).format(name=name, value=value)
        there = f"{other.path}:{other.start}"
        text = sentence.format(
            **lines, subject=subject, place=place, other=f"`{other.name}`", there=there
        )
        if a == b:
            text = re.sub(rf"(?<=\D{a})(?::5)?(?:[-–]L?| to | a ){a}\b", "", text)
            text = re.sub(r"\b([Ll]ine|línea)s(?=\W+\d)", r"\1", text)
        return kind, text, int(sentence.startswith(("{other}", "{there}")))

    while True:
        fact, block, stranger = rng.choice(facts), rng.choice(blocks), rng.choice(facts)
        inside = rng.randint(block.start + 1, block.end)
        yield written(
            "true: at its definition",
            fact,
            fact.start,
            rng.choice([fact.start, fact.end]),
            fact.name,
        )
        yield written("true: inside it", block, inside, inside, block.name)

        namesakes = [f for f in facts if (f.name, f.path) == (fact.name, fact.path)]
        wrong = rng.randint(1, len(repo.lines(fact.path)))
        if not any(f.start <= wrong <= f.end for f in namesakes):
            yield written("false: another line", fact, wrong, wrong, fact.name)
        if not any((f.name, f.path) == (stranger.name, fact.path) for f in facts):
            yield written("false: another name", fact, fact.start, fact.start, stranger.name)

        for constant in rng.sample(constants, min(len(constants), 1)):
            lines, value = (constant.start, constant.end), constant.value
            yield written("true: its value", constant, *lines, constant.name, value)
            other = f"{value[:-1]}s{value[-1]}" if value[0] in "'\"" else _near(value, rng)
            yield written("false: another value", constant, *lines, constant.name, other)


def _near(number: str, rng: Random) -> str:
    return str(int(float(number)) + rng.choice([1, 2, 22, 100]))


def flagged(
    repo: Repo, facts: Sequence[Fact], count: int, seed: int = 0
) -> Iterator[tuple[str, str, bool]]:
    """Each claim, and whether it was flagged. One that was not even read counts against us."""
    made = claims(repo, facts, Random(seed))
    for _ in range(count):
        kind, text, own = next(made)
        statuses = [checked.status for _, checked in check_text(repo, text)]
        if kind.startswith("true"):
            yield kind, text, len(statuses) <= own or any(status != "ok" for status in statuses)
        else:
            yield kind, text, len(statuses) > own and statuses[own] != "ok"


def facts_of(repo: Repo) -> list[Fact]:
    texts = repo.texts()
    others = [p for p in texts if re.search(r"\.(js|ts|go|java|cs|rs|c|h|cc|rb|php|kt)$", p)]
    python = [f for p, text in texts.items() if p.endswith(".py") for f in python_facts(p, text)]
    return python + list(ctags_facts(repo, others) if others else ())


def main(folders: Sequence[str]) -> None:
    print("| Project | True claims flagged | False claims flagged |\n|---|--:|--:|")
    for folder in folders:
        repo = Repo(folder).scratch()
        results = [
            (k.startswith("true"), flag) for k, _, flag in flagged(repo, facts_of(repo), 2000)
        ]
        true, false = (
            [flag for is_true, flag in results if is_true == side] for side in (True, False)
        )
        print(
            f"| {repo.root.name} | {sum(true)} of {len(true)} | {sum(false)} of {len(false)} |",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
