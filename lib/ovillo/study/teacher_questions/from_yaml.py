"""Reads questions from YAML.

It works on the parser's nodes, not on loaded values. They know their line, they show a key that
was written twice, and they leave options such as `no`, `1.10` and `12:30` as they were typed.
"""

from pathlib import Path
from string import ascii_uppercase

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from ovillo import storage
from ovillo.errors import OvilloError
from ovillo.prose.words import fold
from ovillo.study.tables import as_typed
from ovillo.study.teacher_questions.draft import Draft, Drafts
from ovillo.study.teacher_questions.names import Slot, field_named
from ovillo.translation import LANGUAGES, t

_ONLY_FOR_THE_BANK = {"use", "abilities", "lesson"}
_OF_A_FILE = ("topic", "questions", "format", "checksum", "language", "notice")
_OF_A_QUESTION = ("id", "topic", "difficulty", "stem", "exhibit", "answer", "why", "shuffle")
_OF_AN_OPTION = ("text", "answer", "why", "misconception")


def read(path: Path) -> Drafts:
    found = Drafts()
    try:
        for document in yaml.compose_all(as_typed(storage.read_text(path)), yaml.SafeLoader):
            top = _fields(document, _OF_A_FILE)
            found.ignored += (key for key in top if key not in _OF_A_FILE)
            questions = top.get("questions", document)
            if isinstance(questions, SequenceNode):
                found.questions += (_question(node, top.get("topic")) for node in questions.value)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        line = mark.line + 1 if mark else 1
        raise OvilloError(t("teacher.bad_yaml", path=path, line=line, cause=cause)) from None
    return found


def _question(node: Node, topic: Node | None) -> Draft:
    draft = Draft(t("tables.line", line=node.start_mark.line + 1))
    fields = _fields(node, (*_OF_A_QUESTION, "options"))
    if options := _listed(fields.get("options")):
        del fields["options"]
    _fill(draft, {"topic": topic} | fields if topic else fields, _OF_A_QUESTION)
    for letter, option in zip(ascii_uppercase, options, strict=False):
        parts = _fields(option, _OF_AN_OPTION)
        _fill(draft, parts if "text" in parts else {"text": option}, _OF_AN_OPTION, letter)
    return draft


def _listed(options: Node | None) -> list[Node]:
    """The options of a list, or of a mapping whose keys are A, B, C in order."""
    if isinstance(options, SequenceNode):
        return list(options.value)
    lettered = _fields(options)
    in_order = [key.upper() for key in lettered] == list(ascii_uppercase[: len(lettered)])
    return list(lettered.values()) if in_order else []


def _fill(draft: Draft, fields: dict[str, Node], known: tuple[str, ...], letter: str = "") -> None:
    """A text is either written once, or once under each of `en` and `es`."""
    for name, node in fields.items():
        editions = {fold(key): value for key, value in _fields(node).items()}
        if name not in known:
            draft.problems.append(t("teacher.unknown_key", key=name))
        elif editions and editions.keys() <= set(LANGUAGES):
            for language in (each for each in LANGUAGES if each in editions):
                draft.texts[Slot(name, letter, language)] = _scalar(draft, editions[language])
        else:
            lines = node.value if name == "answer" and isinstance(node, SequenceNode) else [node]
            draft.texts[Slot(name, letter)] = "\n".join(_scalar(draft, line) for line in lines)


def _scalar(draft: Draft, node: Node) -> str:
    if isinstance(node, ScalarNode):
        return "" if node.tag.endswith(":null") else str(node.value)
    draft.problems.append(t("teacher.not_text", line=node.start_mark.line + 1))
    return "?"


def _fields(node: Node | None, known: tuple[str, ...] = ()) -> dict[str, Node]:
    """A mapping's values, by the `known` field that each key stands for, or else by the key."""
    fields: dict[str, Node] = {}
    for key, value in node.value if isinstance(node, MappingNode) else ():
        written = key.value if isinstance(key, ScalarNode) else "?"
        name = field if (field := field_named(written)) and field in known else written
        if name in fields:
            twice = t("teacher.key_twice", name=written)
            raise yaml.MarkedYAMLError(problem=twice, problem_mark=key.start_mark)
        if fold(written) not in _ONLY_FOR_THE_BANK:
            fields[name] = value
    return fields
