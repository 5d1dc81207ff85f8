"""Which job a clause asks for. Each group of rules runs from the particular to the general.

A job is a key of `respond.SKILLS`. It is empty where no word of the clause names one.
"""

from ovillo.simulator.reading.clause import Clause
from ovillo.simulator.reading.words import Sentence

LISTED = ("class", "exception", "function", "method", "constant")
RELATIONS = ("uses", "calls", "imports", "raises", "inherits", "depends")


def job_of(clause: Clause, about: Clause) -> str:
    """`about` holds the subject: the clause itself, or the whole text if it only says "it"."""
    if job := _beyond_reading(clause, about) or _on_tests(clause, about):
        return job
    if about.has("name"):
        return _on_a_name(clause, about)
    if about.has("phrase") and not about.has("path"):
        return "which" if clause.has("class") else "search"
    if job := _on_contents(clause, about):
        return job
    return _on_a_description(clause) if about.has("term", "number") else ""


def is_a_brief(text: Clause) -> bool:
    """A folder and the kinds of thing wanted from it, in however many sentences."""
    if not (text.has("path") and text.has(*LISTED, "value")) or _is_for_untested(text):
        return False
    has_a_form = text.has("size") and text.has("cite")  # it lays down that of a report
    if text.opens("where") and text.mentions("compare"):
        return has_a_form and len(text.typed("path")) == 1  # one side of a comparison
    if has_a_form and not text.has(*RELATIONS, "trace", "test"):
        return True
    is_other = text.has("name") or _beyond_reading(text, text)
    return not is_other and not (text.has("calls") and text.has("?"))


def _beyond_reading(clause: Clause, about: Clause) -> str:
    if clause.has("integrate") and clause.has("finding"):
        return "integrate"
    if clause.opens("write") and clause.has("test") and about.has("name", "term"):
        return "write_test"
    if clause.opens("change") or (clause.has("history") and not clause.has("path", *LISTED)):
        return "decline"
    if clause.has("history") and clause.has("who"):
        return "decline"
    looks = clause.has("survey", "trace", "explain", "where", "value", "amount", "all", *LISTED)
    if (clause.opens("write") or clause.has("opinion")) and not (looks or clause.has(*RELATIONS)):
        return "decline"
    return ""


def _on_tests(clause: Clause, about: Clause) -> str:
    if clause.has("how") and clause.has("run"):
        return "documents"
    if clause.has("helper") and not about.has("name"):
        return "helpers"
    if _is_for_untested(clause):
        return "covering" if about.has("name") else "untested"
    if not clause.has("test") or clause.has("value", "mock") or clause.opens("uses"):
        return ""
    if names := about.typed("name"):
        are_tests = all(name.lower().startswith("test") for name in names)
        return "" if are_tests or (clause.has("all") and clause.has("uses")) else "covering"
    return "files" if clause.lists("file") else "tests"


def _is_for_untested(clause: Clause) -> bool:
    lacking = clause.denies("test") and clause.has("function", "class", "name")
    lacking = lacking and not clause.has(*RELATIONS)
    return clause.has("untested") or (
        lacking and clause.has("ask", "?") and not clause.has("constant")
    )


def _on_a_name(clause: Clause, about: Clause) -> str:
    are_constants = all(map(str.isupper, about.typed("name")))
    if about.has("phrase") or clause.opens("search"):
        return "search"
    if clause.lists("file") and any(name.startswith("_") for name in about.typed("name")):
        return "files"
    if clause.has("impact"):
        return "users"
    if clause.has("mock"):
        return "callees"
    if clause.has("trace") and not are_constants:
        return "trace"
    if clause.has("value", "amount", "compare") and are_constants:
        return "value"
    if clause.has("imports") and clause.asks_which("package", "file"):
        return "where"
    if clause.has(*RELATIONS):
        outwards = "explain" if clause.has("inherits", "raises") else "callees"
        return outwards if _acts(clause.words, "name") and not are_constants else "users"
    if clause.has("explain", "compare", "value") or clause.lists("method"):
        return "explain"
    if clause.has("where", "amount", "cite") or clause.asks_which("file", "package"):
        return "where"
    if clause.has("survey") and (clause.lists(*LISTED) or clause.has("package", "path")):
        return "survey"
    if are_constants:
        return "value" if clause.has("ask", "keep") and not clause.has("term") else ""
    if clause.opens("survey") and all(map(str.islower, about.typed("name"))):
        return "survey"  # if it is no folder, it is described
    return "explain" if clause.has("survey", "does", "works") else ""


def _on_contents(clause: Clause, about: Clause) -> str:
    """What a place holds, or what the whole repo does."""
    placed, listed = about.has("path", "package"), clause.lists(*LISTED)
    if any(
        path.lower().endswith((".md", ".rst", ".txt", "readme")) for path in about.typed("path")
    ):
        return "documents"
    if (
        clause.has("paste")
        and (placed or clause.has("file"))
        and not clause.has("value", "constant")
    ):
        return "paste"
    if clause.mentions("compare") and clause.mentions("constant", "value"):
        return "disagree"
    if (
        clause.has("question")
        and not (listed or clause.has("size"))
        and not clause.opens("question")
    ):
        return "todos"
    if clause.opens("search") or (clause.has("search") and clause.has("where", "uses")):
        return "search"
    if clause.has("depends", "imports") and not clause.has("trace") and about.has("path", "term"):
        return "dependencies" if _acts(clause.words, "path", "term") else "dependants"
    is_about_uses = clause.has("uses", "calls", "impact") and not clause.opens("survey", "trace")
    if about.has("path") and is_about_uses:
        return "dependencies" if _acts(clause.words, "path") else "dependants"
    if (clause.lists("file") or clause.opens("ls")) and not listed and not clause.has("value"):
        return "files" if placed or not clause.has("uses", "calls", "works") else ""
    if about.has("path"):
        return "survey" if clause.has("survey", "keep", "explain", "ask", "all", *LISTED) else ""
    if clause.lists("package") and not about.has("term"):
        return "packages"
    if clause.has("repo") and not about.has("term") and not listed:
        return "packages" if clause.has("survey") and not clause.has("explain") else "documents"
    return "survey" if listed and not clause.has("calls", "uses", "raises") else ""


def _on_a_description(clause: Clause) -> str:
    if clause.has("amount"):
        return "value"
    if clause.has("trace") or (clause.has("how") and clause.has("works")):
        return "trace"
    if clause.has("value", "constant"):
        return "value"
    if clause.asks_which("class"):
        return "which"
    asks_for_uses = clause.has("who") or clause.opens(*RELATIONS) or clause.has("where")
    if clause.has("calls", "inherits") or (clause.has(*RELATIONS) and asks_for_uses):
        return "callees" if _acts(clause.words, "term") else "users"
    if clause.has("where") or clause.asks_which("file", "function", "package"):
        return "where"
    if (
        clause.has("package")
        or clause.follows("holds", "in")
        or (clause.opens("survey") and not clause.has("?", "ask"))
    ):
        return "survey"
    return "explain" if clause.has("explain", "survey", "compare", "does") else ""


def _acts(words: Sentence, *subject: str) -> bool:
    """Whether the subject does the calling: "what does X call", and not "what calls X"."""
    at = next(at for at, word in enumerate(words) if word.plays(*RELATIONS, "impact"))
    before, verb, after = Clause(words[:at]), words[at], Clause(words[at + 1 :])
    following = Clause(after.words[:1])
    if verb.plays("outwards") or (following.has("by") and after.has(*subject)):
        return not (following.has("by") and before.has(*subject))
    if verb.plays("inwards") or any(word.plays("passive") for word in before.words):
        return False
    if before.has(*subject):
        return not after.has(*subject)
    # Spanish puts the subject last too, and marks an object with "a" or "de".
    asks_for_object = before.has("ask") and (not before.has("who") or before.words[0].plays("to"))
    is_singular = "es" in verb.languages and verb.plain.endswith(("a", "e"))
    fronted = any(word.plays("to") for word in before.words[:2])
    return (
        asks_for_object
        and is_singular
        and not following.has("to")
        and (
            fronted
            or not before.has("class", "function", "file", "package")
            or before.lists(*LISTED, "package")
        )
        and not before.has("where")
    )
