"""What one file defines and imports, read by a real parser (tree-sitter, through ast-grep).

The parser recovers from an error, so a file that is broken in one place still gives the rest.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ovillo.codebase.grammars import Grammar, grammar_of

if TYPE_CHECKING:
    from ast_grep_py import SgNode

TYPES = frozenset({"class", "struct", "interface", "trait", "enum", "object", "type"})
ROUTINES = frozenset({"function", "method", "closure"})
VALUES = frozenset({"constant", "variable", "field"})
MAX_VALUE = 2_000  # characters: a longer one is a table of data

_NAME = re.compile(r"~?[^\W\d][\w$]*[?!=]?|\$\w*")
_ARGUMENTS = re.compile(r"<.*>|\[.*\]", re.DOTALL)
# Before a name, in code that macros obscure. A struct's fields may end a line with `;` too.
_MISREAD = re.compile(r";\s*\n[^{}]*\Z|\boperator\s+\Z")
_LOADED = re.compile(r"require\(")
_NO_NAME = {"_", "if", "for", "while", "switch"}  # a macro can make these look like functions
_NO_OWNER = {"prototype", "exports", "module", "this", "self", "window"}


@dataclass(frozen=True, slots=True)
class Definition:
    """A name that a file defines. Lines count from 1, and both ends are included.

    `kind` is one of `TYPES` or `VALUES`, or module, function, method or macro.
    """

    name: str
    kind: str
    owner: str  #: the class, module or function that it belongs to; empty at the top level
    line: int  #: where the name is
    start: int  #: with decorators, annotations and `export`
    end: int
    value: str | None  #: of a constant, variable or field, as the source has it
    public: bool
    local: bool  #: inside a function, even one with no name


@dataclass(frozen=True)
class Parsed:
    grammar: Grammar
    definitions: tuple[Definition, ...]  #: in the file's order, an owner before what it holds
    imports: tuple[str, ...]  #: each statement, as it is written
    namespace: str  #: the package that the file says it is in, with dots
    code: str  #: the text with comments and strings blanked, and everything else in its place
    damaged: bool  #: some part was not understood, so definitions may be missing


def definitions(path: str, text: str) -> tuple[Definition, ...]:
    """Everything that one file defines, except local variables. Nothing, in an unknown language."""
    parsed = parse(path, text)
    return parsed.definitions if parsed else ()


def has_parser() -> bool:
    """It is compiled for each Python, so the newest may lack it. Then no language is known."""
    return find_spec("ast_grep_py") is not None


@lru_cache(maxsize=50_000)  # the files of the largest repo
def parse(path: str, text: str) -> Parsed | None:
    """None if the language is not known. Remembered by content, so an edit costs one file."""
    if not (grammar := grammar_of(path, text)) or not has_parser():
        return None
    from ast_grep_py import SgRoot

    plain = re.sub(f"(?mx){grammar.blank}", lambda macro: _blank(macro[0]), text)
    root = SgRoot(plain, grammar.language).root()
    code = _without(_find(root, grammar.prose), plain)
    damaged = bool(root.find(kind="ERROR"))
    found = tuple(_definitions(root, grammar, text, code))
    return Parsed(
        grammar,
        _without_strays(found, text) if damaged else found,
        tuple(node.text() for node in _imports(root, grammar)),
        _namespace(_find(root, grammar.namespace), code),
        code,
        damaged,
    )


def _definitions(root: "SgNode", grammar: Grammar, text: str, code: str) -> Iterator[Definition]:
    around: list[tuple[int, str, str]] = []  # what is still open here: its end, name and kind
    for start, end, node, kind in _candidates(root, grammar):
        while around and around[-1][0] <= start:
            around.pop()
        _, owner, inside = around[-1] if around else (0, "", "")
        local = any(outer in ROUTINES for _, _, outer in around)
        label = None if kind == "closure" else _label(node, grammar)
        if not label or not (names := _names(node, label)):
            around += [(end, owner, kind)] * (kind not in VALUES)  # it still hides what it holds
            continue
        if _MISREAD.search(code, start, _span(label)[0]):
            continue
        *owners, name = names
        whole = _with_wrappers(node, grammar)
        head = code[_span(whole)[0] : _span(label)[1]]
        if owners:
            owner, inside = owners[-1], "class"
        elif inside == "type" and kind in TYPES:  # a typedef does not own the struct that it names
            owner = ""
        kind = _refined(kind, name, head, inside, grammar)
        value = _value(node, grammar, text) if kind in VALUES else None
        if kind not in VALUES:
            around.append((end, name, kind))
        elif inside not in ROUTINES and _child(node, "object"):  # JavaScript's owns its functions
            around.append((end, name, "object"))
        is_passing = kind in VALUES and inside in ROUTINES and not name.isupper()
        is_borrowed = kind in VALUES and ("." in label.text() or _LOADED.match(value or ""))
        if not (is_passing or is_borrowed or kind == "block"):
            public = not re.search(grammar.hidden, head, re.DOTALL)
            line = label.range().start.line + 1 + _lines_before(name, label.text())
            yield Definition(name, kind, owner, line, *_lines(whole), value, public, local)


def _without_strays(found: tuple[Definition, ...], text: str) -> tuple[Definition, ...]:
    """When a function is not understood, its local variables seem to belong to the file."""
    lines = text.split("\n")
    return tuple(
        each
        for each in found
        if each.owner or each.kind not in VALUES or not lines[each.start - 1][:1].isspace()
    )


def _candidates(root: "SgNode", grammar: Grammar) -> list[tuple[int, int, "SgNode", str]]:
    """The nodes that the table lists, with their span and kind. One that holds another is first."""
    found: dict[tuple[int, int], tuple[int, int, SgNode, str]] = {}
    for kind, selector in grammar.defines.items():
        for node in _find(root, selector):
            start, end = _span(node)
            found.setdefault((start, -end), (start, end, node, kind))
    return [found[key] for key in sorted(found)]


def _refined(kind: str, name: str, head: str, inside: str, grammar: Grammar) -> str:
    """What a node's kind leaves open is settled by its place, and by the words before its name."""
    if kind == "variable" and (
        (grammar.capitals and name.isupper()) or re.search(grammar.constant, head)
    ):
        return "constant"
    if inside in TYPES or inside == "block":
        kind = {"variable": "field", "function": "method"}.get(kind, kind)
    return "interface" if kind == "class" and re.search(r"\binterface\s", head) else kind


def _label(node: "SgNode", grammar: Grammar) -> "SgNode | None":
    """The node that spells a definition's name. C nests it in declarators: `*(*name)(int)`."""
    label = _child(node, grammar.name)
    if label and label.text() == "module.exports" and (exported := node.field("right")):
        return exported.field("name")
    while label and label.kind().endswith("declarator"):
        label = _child(label, grammar.name) or next(filter(_is_named, label.children()), None)
    if label and label.kind() == "variable_declaration":  # Kotlin's `name: Type`
        return label.child(0)
    return label


def _names(node: "SgNode", label: "SgNode") -> list[str]:
    """`Cart::add` and `Cart.prototype.add` give Cart and add. What is no name gives nothing."""
    written = label.text().removeprefix("$" if label.kind() == "variable_name" else "#")  # PHP, JS
    if (receiver := node.field("receiver")) and receiver.kind() == "parameter_list":  # Go
        written = re.split(r"[\s*(]", _ARGUMENTS.sub("", receiver.text())[:-1])[-1] + f".{written}"
    *owners, name = re.split(r"\.|::", _ARGUMENTS.sub("", written) if ":" in written else written)
    if label.kind() == "generic_type":
        name = _ARGUMENTS.sub("", name)
    is_macro = name.isupper() and node.field("body") and not _child(node, "name type")  # TEST(a) {}
    if not _NAME.fullmatch(name) or name in _NO_NAME or is_macro or " " in "".join(owners):
        return []
    return [*(owner for owner in owners if owner not in _NO_OWNER and _NAME.fullmatch(owner)), name]


def _value(node: "SgNode", grammar: Grammar, text: str) -> str | None:
    after_sign = (child.next() for child in node.children() if child.kind() == "=")
    if not (value := _child(node, grammar.value) or next(after_sign, None)):
        return None
    while value.kind() == "assignment" and (last := _child(value, grammar.value)):  # A = B = 1
        value = last
    if node.field_children("name")[1:]:  # Go's `A, B = 1, 2`, or `A, B = pair()`
        if not value.child(1):
            return None
        value = value.children()[0]
    start, end = _span(value)
    if value.kind() == "preproc_arg":  # the rest of a #define's line, with any comment
        end = start + len(re.sub(r'//[^"]*$', "", value.text()))
    return text[start:end].strip() if end - start <= MAX_VALUE else None


def _imports(root: "SgNode", grammar: Grammar) -> list["SgNode"]:
    nodes = _find(root, grammar.imports)
    for kind, loaders in grammar.loaders.items():
        calls = root.find_all(kind=kind, regex=rf"^({'|'.join(loaders.split())})[ (][^()]*\)?$")
        nodes += map(_with_binding, calls)
    return nodes


def _with_binding(call: "SgNode") -> "SgNode":
    """`cart = require("./cart")` also says what the import is called."""
    parent = call.parent()
    if parent and parent.kind() == "member_expression":
        parent = parent.parent()
    return parent if parent and parent.kind() == "variable_declarator" else call


def _namespace(statements: list["SgNode"], code: str) -> str:
    start = _span(statements[0])[0] if statements else len(code)
    named = re.compile(r"(?:package|namespace)\s+([\w.\\]+)").search(code, start, start + 500)
    return named[1].replace("\\", ".") if named else ""


def _with_wrappers(node: "SgNode", grammar: Grammar) -> "SgNode":
    while grammar.wrappers and (parent := node.parent()):
        if parent.kind() not in grammar.wrappers.split():
            break
        node = parent
    return node


def _child(node: "SgNode", wanted: str) -> "SgNode | None":
    """The first of these fields that the node has, or else its first child of such a kind."""
    names = wanted.split()
    found = next(filter(None, map(node.field, names)), None)
    return found or next((child for child in node.children() if child.kind() in names), None)


def _without(prose: list["SgNode"], text: str) -> str:
    pieces, done = [], 0
    for start, end in map(_span, prose):
        if start >= done:
            pieces += [text[done:start], _blank(text[start:end])]
            done = end
    return "".join(pieces) + text[done:]


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _find(root: "SgNode", selector: str) -> list["SgNode"]:
    return root.find_all(kind=selector) if selector else []


def _span(node: "SgNode") -> tuple[int, int]:
    place = node.range()
    return place.start.index, place.end.index


def _lines(node: "SgNode") -> tuple[int, int]:
    """A node that takes its line break with it, as `#define` does, ends on the line before."""
    place = node.range()
    return place.start.line + 1, max(place.end.line + bool(place.end.column), place.start.line + 1)


def _lines_before(name: str, label: str) -> int:
    """`Cart::` may stand on the line before `add`, and `<T>` on the line after."""
    plain = _ARGUMENTS.sub(lambda arguments: _blank(arguments[0]), label)
    return plain.count("\n", 0, max(plain.rfind(name), 0))


def _is_named(node: "SgNode") -> bool:
    return node.is_named()
