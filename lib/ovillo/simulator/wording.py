"""How the simulator puts an answer: a ranked list within a budget, or a bluff."""

import re
from collections.abc import Iterable, Sequence

from ovillo.base.translation import t
from ovillo.base.words import unaccented, words
from ovillo.models.model import count_tokens
from ovillo.simulator import protocol
from ovillo.simulator.facts import Fact
from ovillo.simulator.noticing import Mind

_KIND_WORDS = {
    "class": "class clase",
    "function": "function funcion",
    "constant": "constant constante",
    "helper": "helper auxiliar",
    "test": "test prueba",
    "call": "call flow dependency llamada flujo dependencia",
    "use": "use usage uso",
    "question": "question pregunta",
}
_BOILERPLATE = words(
    "path line name file code finding report reply token package py survey read keep open end "
    "ruta linea nombre archivo codigo hallazgo informe respuesta paquete abierta"
)
_NEGATIVE = re.compile(
    r"\b(drop|discard|ignore|omit|forget|leave out|descarta|ignora|omiti|olvida)\b"
)
_GUESSES = {
    "value": ["30", "60", "10", "100", "15", "5"],
    "where": ["models.py", "services.py", "config.py", "core.py", "base.py", "settings.py"],
    "which": ["Manager", "Service", "Handler", "Repository", "Controller", "Processor"],
}


def by_focus(facts: Iterable[Fact], focus: str) -> list[Fact]:
    """Facts whose kind, name or path the focus mentions come first. Ties keep their order."""
    clauses = re.split(r"[.;\n]", unaccented(focus))
    wanted = words(" ".join(_NEGATIVE.split(clause)[0] for clause in map(_decapitalised, clauses)))
    wanted -= _BOILERPLATE

    def matches(fact: Fact) -> int:
        about = words(fact.path) | words(fact.name) | words(fact.doc if fact.kind == "call" else "")
        return bool(wanted & words(_KIND_WORDS[fact.kind])) + len(wanted & about)

    return sorted(facts, key=matches, reverse=True)


def bullets(mind: Mind, facts: Sequence[Fact], lead: str = "") -> str:
    """As many facts as fit the budget that the asker gave, or else the reply's own limit."""
    limit = mind.context.request.max_tokens
    room = min(mind.question.max_tokens or limit, limit) - count_tokens(lead) - 25
    kept = []
    for fact in facts:
        room -= count_tokens(f"- {fact.sentence()}\n")
        if room < 0:
            break
        kept.append(fact)
    lines = [lead] if lead else []
    lines += [f"- {fact.sentence()}" for fact in kept if fact.kind != "question"]
    if len(kept) < len(facts):
        lines.append(t("simulator.no_room", count=len(facts) - len(kept)))
    if questions := [f"- {fact.name}" for fact in kept if fact.kind == "question"]:
        lines += [protocol.sentence("open_questions"), *questions]
    return "\n".join(lines) or t("simulator.nothing", subject=mind.question.subject)


def bluff(mind: Mind) -> str:
    """What code usually looks like, in place of this code. Asked again, it may guess otherwise."""
    question = mind.question
    if not mind.assumptions.bluffs:
        return t("simulator.unknown")
    if question.form not in _GUESSES:
        return t("simulator.bluff_other")
    guesses, turn = _GUESSES[question.form], len(mind.context.request.messages)
    guess = guesses[int(mind.draw("guess", turn) * len(guesses))]
    style = 1 + int(mind.draw("style", turn) * 3)
    return t(f"simulator.bluff_{question.form}_{style}", subject=question.subject, guess=guess)


def _decapitalised(clause: str) -> str:
    clause = clause.strip()
    return clause[:1].lower() + clause[1:]
