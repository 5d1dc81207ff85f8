"""Reads questions from YAML.

It works on the parser's nodes, not on loaded values. They know their line, they show a key that
was written twice, and they leave options such as `no`, `1.10` and `12:30` as they were typed.
"""

from collections.abc import Iterator
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from ovillo import storage
from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.questions import LETTERS, MAX_OPTIONS
from ovillo.study.tables import as_typed
from ovillo.study.teacher_questions.draft import Draft, Drafts, Slot, field_named, flag
from ovillo.translation import LANGUAGES, t

_ONLY_FOR_THE_BANK = {"use", "abilities", "lesson"}
_ONLY_FOR_AN_EXPORT = {"format", "checksum", "language", "notice"}
_TEXTS = ("id", "topic", "difficulty", "stem", "exhibit", "answer", "why", "shuffle")


class _Repeated(Exception):
    """A key that one mapping gives twice. Its arguments are the line and the key."""


def read(path: Path) -> Drafts:
    try:
        text = as_typed(storage.read_text(path))
        return _drafts(list(yaml.compose_all(text, yaml.SafeLoader)))
    except _Repeated as error:
        line, name = error.args
        place = t("tables.line", line=line)
        raise OvilloError(t("teacher.repeated", path=path, place=place, name=name)) from None
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        line = mark.line + 1 if mark else 1
        raise OvilloError(t("teacher.bad_yaml", path=path, line=line, cause=cause)) from None


def _drafts(documents: list[Node]) -> Drafts:
    found = Drafts()
    for document in documents:
        entries = list(_entries(document))
        top = {name: node for name, _, node in entries}
        strange = (key for name, key, _ in entries if name not in ("topic", "questions"))
        found.ignored += (key for key in strange if key not in _ONLY_FOR_AN_EXPORT)
        questions = top.get("questions", document)
        if isinstance(questions, SequenceNode):
            found.questions += (_question(node, top.get("topic")) for node in questions.value)
    return found


def _question(node: Node, topic: Node | None) -> Draft:
    draft = Draft(t("tables.line", line=node.start_mark.line + 1))
    if topic:
        _put(draft, Slot("topic"), topic)
    for name, key, value in _entries(node):
        if name == "options" and (options := _listed(value)):
            if len(options) > MAX_OPTIONS:
                draft.problems.append(t("teacher.option_count", most=MAX_OPTIONS))
            for letter, option in zip(LETTERS, options, strict=False):
                if _option(draft, letter, option):
                    draft.marked.add(letter)
        elif name == "answer" and isinstance(value, SequenceNode):
            draft.texts[Slot("answer")] = "\n".join(_scalar(draft, each) for each in value.value)
        elif name and name in _TEXTS:
            _put(draft, Slot(name), value)
        else:
            draft.problems.append(t("teacher.unknown_key", key=key))
    return draft


def _listed(options: Node) -> list[Node]:
    """The options of a list, or of a mapping whose keys are A, B, C in order."""
    if isinstance(options, SequenceNode):
        return list(options.value)
    entries = list(_entries(options))
    in_order = [key.upper() for _, key, _ in entries] == list(LETTERS[: len(entries)])
    return [node for _, _, node in entries] if in_order else []


def _option(draft: Draft, letter: str, node: Node) -> bool:
    """Add an option to the draft, and say whether it is marked correct."""
    entries = list(_entries(node))
    if not any(name == "text" for name, _, _ in entries):
        _put(draft, Slot("text", letter), node)
        return False
    correct = ""
    for name, key, value in entries:
        if name == "answer":
            correct = fold(_scalar(draft, value))
        elif name in ("text", "why", "misconception"):
            _put(draft, Slot(name, letter), value)
        else:
            draft.problems.append(t("teacher.unknown_key", key=key))
    if correct and flag(correct) is None:
        draft.problems.append(t("teacher.bad_flag", letter=letter, value=correct))
    return bool(flag(correct))


def _put(draft: Draft, slot: Slot, node: Node) -> None:
    """A text is either written once, or once under each of `en` and `es`."""
    editions = {fold(key): value for _, key, value in _entries(node)}
    if editions and editions.keys() <= set(LANGUAGES):
        for language in LANGUAGES:
            if language in editions:
                draft.texts[slot._replace(language=language)] = _scalar(draft, editions[language])
    else:
        draft.texts[slot] = _scalar(draft, node)


def _scalar(draft: Draft, node: Node) -> str:
    if isinstance(node, ScalarNode):
        return "" if node.tag.endswith(":null") else str(node.value)
    draft.problems.append(t("teacher.not_text", line=node.start_mark.line + 1))
    return "?"


def _entries(node: Node) -> Iterator[tuple[str | None, str, Node]]:
    """For each key of a mapping: the field it stands for, the key as written, and its value."""
    seen = set()
    for key, value in node.value if isinstance(node, MappingNode) else ():
        written = key.value if isinstance(key, ScalarNode) else "?"
        name = field_named(written)
        if (name or written) in seen:
            raise _Repeated(key.start_mark.line + 1, written)
        seen.add(name or written)
        if fold(written) not in _ONLY_FOR_THE_BANK:
            yield name, written, value
