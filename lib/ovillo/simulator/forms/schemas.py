"""Filling a schema from findings. Nothing is made up: what was not found stays empty."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ovillo.simulator.facts import Fact, conflicts, grouped
from ovillo.simulator.forms import fields
from ovillo.simulator.forms.fields import PACKAGE, PATH, Schema, description, meaning, type_of
from ovillo.simulator.ties import last, package_of

Group = Sequence[Fact]  # what one entry is about: a finding, or those that conflict

DEEPEST = 6  # a schema may refer to itself

#: What a list holds. Any other holds findings.
LISTS = {
    "question": "question|pregunta|duda|unknown|unresolved|todos?$|gap|pendiente",
    "conflict": "conflict|contradic|disagree|discrepan|inconsisten|mismatch|desacuerdo",
    "lead": "lead|follow|next|task|recom|pista|seguimiento|proxim|siguiente|tarea",
    "unseen": "depend|import(s|aci|ed)|risk|riesgo|error|warning|concern|fail|missing|skip",
    "constant": "constant|setting|threshold|config|umbral|values|valores",
    "test": "test|prueba",
    "class": "class|clase",
    "function": "func",
    "package": PACKAGE,
    "path": PATH,
}
#: What a single value is. Any other is the claim.
TEXTS = {
    "package": f"{PACKAGE}|folder|carpeta",
    "code": "quot|snippet|excerpt|code|codigo|fragmento|line (text|content)|source line|textual",
    "citation": "cit|locat|where|ubicaci|donde|ref$|referen|source|fuente|eviden|file line",
    "count": "count|total|cantidad",
    "line": "line|start|end$|desde|hasta",
    "path": f"{PATH}|modul",
    "value": "val(ue|or)",
    "kind": "kind|type|tipo|categor|status|estado|severi|confi[da]|priori",
    "name": "name|nombre|symbol|simbolo|identifi|constant|key$|subject|topic|tema",
    "summary": "summary|resumen|overview|purpose|answer|respuesta",
    "claim": "claim|descri|text|finding|fact|statement|afirmaci|hallazgo|detail|not[ea]",
}
_AS_CITED = re.compile(r"(?i)(?:path|file|ruta|archivo|\.py)\w*>?:<?(?:l[ií]ne|\d)")


@dataclass(frozen=True)
class Filler:
    """Each of `facts` has its claim in `doc`, and its line of code if that was seen."""

    root: Schema
    facts: Sequence[Fact]
    text: str  # the whole answer, for a schema that has no list to hold it
    lead: str  # its gist, for one that has
    most: int  # entries in a list, unless the schema allows fewer

    def whole(self) -> Any:
        findings = [fact for fact in self.facts if fact.path]
        return self._value(fields.resolved(self.root, self.root), "", findings, "", 0)

    def each(self, name: str) -> list[Any]:
        """One for each entry of a list with this name, for a tool that takes them one by one."""
        return self._list({"items": self.root}, name, self.facts, 0)

    def _value(self, schema: Schema, slot: str, group: Group, within: str, depth: int) -> Any:
        match type_of(schema):
            case "object":
                return self._object(schema, group, within, depth + 1)
            case "array":
                return self._list(schema, slot, group if within else self.facts, depth)
            case "boolean":
                is_about = meaning({**LISTS, "accord": "consisten|agree|coincid"}, slot)
                differ = bool(conflicts(self.facts))
                return {"conflict": differ, "accord": not differ}.get(is_about, not is_about)
        text = self._text(slot, group, within)
        if choices := [schema["const"]] if "const" in schema else schema.get("enum"):
            return next((c for c in choices if text and str(c).lower()[:4] == text[:4]), choices[0])
        if type_of(schema) == "integer":
            number = int(text) if text.isdigit() else 1
            return min(max(number, schema.get("minimum", 0)), schema.get("maximum", number))
        if pattern := schema.get("pattern"):
            others = (self._text(each, group, within) for each in TEXTS)
            text = next((each for each in (text, *others) if re.search(pattern, each)), text)
        return text[: schema.get("maxLength")]

    def _object(self, schema: Schema, group: Group, within: str, depth: int) -> dict[str, Any]:
        if not (members := fields.properties(schema, self.root)):
            return {fact.name: fact.value for fact in group[: self.most] if fact.value}
        slots, filled, seen = slots_of(members), {}, Counter[str]()
        has_a_list = any(type_of(member) == "array" for member in members.values())
        for key, member in members.items():
            slot, about = slots[key], group
            if within == "conflict" and list(slots.values()).count(slot) > 1 and slot != "claim":
                about = group[seen[slot] :] or group  # as in value_a, value_b
                seen[slot] += 1
            if slot in ("claim", "summary") and has_a_list and not within:
                slot = "lead"
            elif slot == "claim" and len(group) == 1 and {"line", "citation"} & {*slots.values()}:
                slot = "bare"
            elif slot == "name" and within in ("", "package") and has_a_list:
                slot = "package"
            is_required = key in schema.get("required", ())
            if depth < DEEPEST or is_required:
                value = self._value(member, slot, about, within, depth)
                if is_required or value != "":
                    filled[key] = value
        return filled

    def _list(self, schema: Schema, key: str, facts: Group, depth: int) -> list[Any]:
        item = fields.resolved(schema.get("items"), self.root)
        holds = meaning(LISTS, key)
        slots = set(slots_of(fields.properties(item, self.root)).values())
        if not holds and "value" in slots and not slots & {"kind", "claim"}:
            holds = "constant"
        has_sides = "array" in map(type_of, fields.properties(item, self.root).values())
        if not holds and has_sides and len({package_of(f.path) for f in facts if f.path}) > 1:
            holds = "conflict"  # an entry that gathers findings from several packages
        groups = _groups(holds, facts) if depth < DEEPEST else []
        if len(groups) < schema.get("minItems", 0):
            groups = _groups("", facts)
        cites = meaning({"citation": TEXTS["citation"]}, key)
        slot = holds if holds in ("path", "package") else cites
        entry = {"lead": "conflict"}.get(holds, holds or "finding")
        most = max(min(schema.get("maxItems", self.most), self.most), schema.get("minItems", 0))
        return [self._value(item, slot, group, entry, depth + 1) for group in groups[:most]]

    def _text(self, slot: str, group: Group, within: str) -> str:
        cited = "; ".join(f"{f.doc} ({f.place})" if f.path else f.doc for f in group)
        first = group[0] if group else Fact("", "")
        texts = {
            "package": last(package_of(first.path)),
            "code": first.code,
            "citation": first.place,
            "count": str(len(group)),
            "line": str(first.line or ""),
            "path": first.path,
            "value": first.value,
            "kind": first.kind,
            "name": first.name,
            "bare": first.doc,
            "lead": self.lead,
        }
        return texts.get(slot, cited if within else self.text)


def slots_of(members: Mapping[str, Schema]) -> dict[str, str]:
    """What each member of an object takes. A list or a flag is known by its own key."""
    slots = {}
    for key, member in members.items():
        slot = meaning(TEXTS, key, description(member)[:30]) or "claim"
        if slot in ("code", "path") and _AS_CITED.search(description(member)):
            slot = "citation"
        slots[key] = key if type_of(member) in ("array", "boolean") else slot
    taken = set(slots.values())
    if "line" in taken:  # then a member for the evidence is the file, or else the line's text
        instead = "code" if "path" in taken else "path"
        for key in (key for key, slot in slots.items() if slot == "citation"):
            slots[key] = "citation" if _AS_CITED.search(description(members[key])) else instead
    return slots


def _groups(holds: str, facts: Group) -> list[list[Fact]]:
    findings = [fact for fact in facts if fact.path]
    questions = [[fact] for fact in facts if not fact.path]
    disputes = grouped(conflicts(findings), lambda fact: fact.name)
    return {
        "path": grouped(findings, lambda fact: fact.path),
        "package": grouped(findings, lambda fact: package_of(fact.path)),
        "question": questions,
        "conflict": disputes,
        "lead": disputes + questions,
    }.get(holds, [[fact] for fact in findings if holds in ("", fact.kind)])
