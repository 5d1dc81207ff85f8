"""Looking around: packages, files, a search for some text, and code pasted whole."""

import re
from collections import Counter

from ovillo.simulator import ties
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind, Stuck, Unable, each
from ovillo.simulator.skills import places
from ovillo.simulator.skills.reading_code import owner
from ovillo.simulator.skills.usage import FEW
from ovillo.simulator.wording import bullets, partial
from ovillo.techniques.findings import CHARACTERS_PER_TOKEN
from ovillo.translation import t

MOST_PASTED = 8

_HABITS = {"test_*.py": r"test_.*", "*_test.py": r".*_tests?", "check_*.py": r"check_.*"}


def packages(mind: Mind) -> str:
    """The subfolders of the folder that has most."""
    paths = [path for path in places.tree(mind) if path.endswith((".py", "/"))]
    folders = ties.folders_of(path for path in paths if not ties.is_test_file(path))
    if not folders:
        return files(mind)
    [(parent, _)] = Counter(folder.rpartition("/")[0] for folder in folders).most_common(1)
    names = [ties.last(folder) for folder in folders if folder.rpartition("/")[0] == parent]
    listed = ", ".join(f"`{name}`" for name in names)
    return t("simulator.packages", count=len(names), parent=parent or ".", names=listed)


def files(mind: Mind) -> str:
    wanted = mind.question.wanted
    fragments = [name for name in (*wanted.names, *wanted.paths) if name.startswith("_")]
    scope = [] if fragments else places.scope(mind, wanted.terms, wanted.names)
    listed = [path for paths in each(scope or [""], mind.list_files) for path in paths]
    found = [path for path in listed if not path.endswith("/")]
    if fragments:
        mind.account.keep = fragments
        found = [path for path in found if any(fragment in path for fragment in fragments)]
    elif terms := mind.account.unknown(mind.question):
        found = [path for path in found if ties.matched(terms, path)] or (found if scope else [])
        mind.account.tied.update(ties.matched(terms, " ".join(found)))
    if are_tests := "test" in wanted.kinds:
        mind.account.job = "test_files"
        found = [p for p in found if ties.is_test_file(p) and p.endswith(".py") and "__" not in p]
    if not found:
        raise Stuck(t("simulator.no_files"))
    is_whole = not any(path.endswith("/") for path in listed)
    lead = t("simulator.files" if is_whole else "simulator.files_of_many", count=len(found))
    claims = [
        *(_habits(found) if are_tests else []),
        *(Fact("claim", ties.last(p), p, 1) for p in found),
    ]
    answer = bullets(mind, claims, lead)
    if is_whole and f"- {claims[-1].sentence()}" in answer:
        return answer
    rest = t("simulator.rest_of_files", example=next(iter(ties.folders_of(found[-1:])), "."))
    return bullets(mind, [Fact("question", rest), *claims], lead)


def search(mind: Mind) -> str:
    wanted = mind.question.wanted
    scope = places.scope(mind) or [""]
    words = [term for term in wanted.terms if term not in mind.account.tied]
    if not (text := mind.question.phrase or next(iter(wanted.names), "") or " ".join(words)):
        raise Unable(t("simulator.no_request") + "\n" + suggestions(mind))
    mind.account.about = [text]
    mind.account.tied.update(text.split())
    found = each(scope, lambda path: mind.search(text, path=path))
    if not any(listing.lines for listing in found):
        loose = "(?i)" + ".?".join(map(re.escape, text.split()))
        found = each(scope, lambda path: mind.search(loose, regex=True, path=path))
    lines = [line for listing in found for line in listing.lines]
    claims = each(lines, lambda line: Fact.quoting(line, "" if lines[FEW:] else owner(mind, line)))
    return bullets(mind, claims, partial(found))


def todos(mind: Mind) -> str:
    scope = places.scope(mind, mind.question.wanted.terms)
    found = each(scope or [""], lambda p: mind.search(r"# *(TODO|FIXME|XXX)", regex=True, path=p))
    claims = [Fact.quoting(line) for listing in found for line in listing.lines]
    return bullets(mind, claims, partial(found)) if claims else t("simulator.no_todos")


def documents(mind: Mind) -> str:
    """What a project is, or how to run it: it can only quote the README."""
    typed = [p for p in mind.question.wanted.paths if p.endswith((".md", ".rst", ".txt"))]
    readmes = (p for p in places.tree(mind) if ties.last(p).lower().startswith("readme"))
    paths = places.scope(mind) if typed else sorted(readmes, key=len)[:1]
    if not paths:
        raise Stuck(t("simulator.nothing", subject="README"))
    mind.account.about, mind.account.scope = paths[:1], []
    lines = [line for line in mind.read(paths[0]).lines if line.text.strip()]
    return bullets(
        mind,
        [Fact("claim", x.text.strip().replace("`", ""), x.path, x.number) for x in lines],
        t("simulator.only_quotes"),
    )


def paste(mind: Mind) -> str:
    """It does as it is told, up to the length of a reply."""
    scope = places.scope(mind, mind.question.wanted.terms)
    paths = places.own_code(places.python_files(mind, scope))[:MOST_PASTED]
    pages = each(paths, mind.read_all)
    code = "\n".join(line.text for page in pages for line in page.lines)
    room = int(0.9 * CHARACTERS_PER_TOKEN * mind.context.request.max_tokens)
    cut = t("simulator.no_room", count=code[room:].count("\n")) if code[room:] else ""
    return f"```python\n{code[:room]}\n```\n{cut}".strip() if code else t("simulator.no_files")


def suggestions(mind: Mind) -> str:
    """Questions that it can answer, about names that it has seen in this repo."""
    patterns = {"where": "^class [A-Z]", "value": "^[A-Z_]+ = [0-9]", "users": "^def [a-z]+_"}
    searches = patterns.values() if mind.tools.search("^", regex=True) else ()
    found = each(searches, lambda pattern: mind.search(pattern, regex=True).facts)
    own = ([fact for fact in facts if not ties.is_test_file(fact.path)] for facts in found)
    seen = {job: facts[0] for job, facts in zip(patterns, own, strict=False) if facts}
    lines = [t(f"simulator.try_{job}", name=fact.name) for job, fact in seen.items()]
    folders = (fact.path.rpartition("/")[0] or fact.path for fact in seen.values())
    lines += [t("simulator.try_survey", name=folder) for folder in [*folders][:1]]
    return "\n".join(f"- {line}" for line in lines) or t("simulator.needs")


def _habits(paths: list[str]) -> list[Fact]:
    """How many test files are named in each way, with the first of them."""
    groups = {
        habit: [path for path in paths if re.fullmatch(pattern, ties.last(path))]
        for habit, pattern in _HABITS.items()
    }
    return [
        Fact("claim", t("simulator.habit", count=len(group), habit=habit), group[0], 1)
        for habit, group in groups.items()
        if group and len(group) < len(paths)
    ]
