"""Reads questions from YAML.

It works on the parser's nodes, not on loaded values. They know their line, they show a key that
was written twice, and they leave options such as `no`, `1.10` and `12:30` as they were typed.
"""

from collections.abc import Iterator

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from ovillo.base.errors import OvilloError
from ovillo.base.translation import LANGUAGES, t
from ovillo.base.words import fold
from ovillo.study.questions import LETTERS, MAX_OPTIONS
from ovillo.study.teacher_questions.draft import Draft, Slot, field_named

_ONLY_FOR_THE_BANK = {"use", "abilities", "lesson"}
_YES = {"true", "yes", "y", "on", "1", "si", "verdadero"}
_NO = {"false", "no", "n", "off", "0", "falso", ""}


def read(text: str) -> tuple[list[Draft], list[str]]:
    """The questions, and the top-level keys that mean nothing to the kit."""
    try:
        documents = list(yaml.compose_all(text, yaml.SafeLoader))
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise OvilloError(
            t("teacher.bad_yaml", line=mark.line + 1 if mark else 1, cause=cause)
        ) from None
    drafts: list[Draft] = []
    ignored: list[str] = []
    for document in documents:
        entries = list(_entries(document))
        top = {name: node for name, _, node in entries}
        ignored += [key for name, key, _ in entries if name not in ("topic", "questions")]
        questions = top.get("questions", document)
        if isinstance(questions, SequenceNode):
            drafts += [_question(node, top.get("topic")) for node in questions.value]
    return drafts, ignored


def _question(node: Node, topic: Node | None) -> Draft:
    draft = Draft(node.start_mark.line + 1)
    if topic:
        _put(draft, Slot("topic"), topic)
    marked = []
    for name, key, value in _entries(node):
        if name == "options" and isinstance(value, SequenceNode):
            if len(value.value) > MAX_OPTIONS:
                draft.problems.append(t("teacher.option_count", most=MAX_OPTIONS))
            for letter, option in zip(LETTERS, value.value, strict=False):
                marked += [letter] * _option(draft, letter, option)
        elif name == "answer" and isinstance(value, SequenceNode):
            draft.texts[Slot("answer")] = " ".join(_scalar(draft, each) for each in value.value)
        elif name in ("id", "topic", "difficulty", "stem", "exhibit", "answer", "why"):
            _put(draft, Slot(name), value)
        else:
            draft.problems.append(t("teacher.unknown_key", key=key))
    if marked and Slot("answer") in draft.texts:
        draft.problems.append(t("teacher.two_keys"))
    draft.texts.setdefault(Slot("answer"), " ".join(marked))
    return draft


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
    if correct not in _YES | _NO:
        draft.problems.append(t("teacher.bad_flag", letter=letter, value=correct))
    return correct in _YES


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
            raise OvilloError(t("teacher.repeated", line=key.start_mark.line + 1, name=written))
        seen.add(name or written)
        if fold(written) not in _ONLY_FOR_THE_BANK:
            yield name, written, value
