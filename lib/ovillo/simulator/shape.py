"""The job that a request's shape gives, wherever its words do not settle it.

A short text, or a question about a name, is taken at its word. A long brief says many things that
the reader does not know, so what counts is what came with it: tools, folders and findings.
"""

from dataclasses import replace

from ovillo.simulator import ties
from ovillo.simulator.context import Context
from ovillo.simulator.facts import conflicts
from ovillo.simulator.reading.clause import Clause, sentences
from ovillo.simulator.reading.instruction import Instruction
from ovillo.simulator.reading.reader import read
from ovillo.simulator.skills.delegating import is_asked_for

#: The jobs that what it was told can be enough for.
FROM_MEMORY = ("where", "value", "which", "users", "trace", "survey", "tests", "helpers")


def shaped(context: Context) -> Instruction:
    words, standing = context.question, read(context.standing)
    words = replace(
        words,
        max_tokens=words.max_tokens or standing.max_tokens,
        max_words=words.max_words or standing.max_words,
        max_findings=words.max_findings or standing.max_findings,
    )
    job = _job(context, words)
    if job == words.job and not (words.is_long and job == "survey"):
        return words
    return replace(words, job=job, also=(), guessed=False, by_shape=True)


def _job(context: Context, words: Instruction) -> str:
    if context.label and context.has_history and not _folders(words):
        return "recap"
    if context.is_a_conversation and (words.job == "summarise" or _sums_up(words)):
        return "summarise"
    if context.tools.delegator and is_asked_for(context):
        return "delegate"
    if _is_about_a_name(context, words):
        return words.job
    return _with_tools(context, words) if context.tools.can_look else _with_none(context, words)


def _with_none(context: Context, words: Instruction) -> str:
    if context.results and context.code:
        return "recap"  # its tools were taken away, so that it would report
    is_plain = not words.is_long and words.job in FROM_MEMORY and not words.guessed
    if not context.given or words.job == "integrate":
        return words.job
    if is_plain and (words.wanted.names or words.wanted.paths or words.phrase or not words.subject):
        return words.job if "summary" not in words.parts else "combine"
    is_a_question = "?" in words.parts and words.subject and "compare" not in words.parts
    return "recall" if is_a_question else "combine"


def _with_tools(context: Context, words: Instruction) -> str:
    is_read = bool(words.job) and not (words.guessed or words.is_long)
    folders = _folders(words)
    if words.job == "integrate" and (context.given or context.has_history):
        return "integrate" if is_read else "combine"
    if any(not any(ties.is_under(f.path, [each]) for f in context.given) for each in folders):
        is_placed = words.job not in ("decline", "explain", "where", "value", "trace", "summarise")
        is_meant = is_read and not (context.wants_a_form and not words.wanted.names)
        return words.job if is_meant and (is_placed or not context.standing_paths) else "survey"
    if context.given:
        return _with_findings(context, words, is_read)
    if is_read and words.job != "summarise":
        return words.job
    if words.is_long and any("_" in name and name.isupper() for name in words.names):
        return "follow"
    is_briefed = context.standing_paths or context.wants_a_form or "package" in words.all_parts
    is_a_question = "?" in words.parts and words.job and words.text.count("?") == 1
    is_a_question = is_a_question and not sentences(words.text)[0].opens("survey")
    return "survey" if (is_briefed or words.is_long) and not is_a_question else words.job


def _with_findings(context: Context, words: Instruction, is_read: bool) -> str:
    """Findings came with the request, and no folder is named that they leave out."""
    packages = {ties.package_of(fact.path) for fact in context.given}
    if len(packages) > 1 and any(map(_asks_to_combine, sentences(words.text))):
        return "combine"
    if words.job == "survey" and (is_read or not conflicts(context.given)):
        return "survey"
    if is_read and (words.wanted.names or words.phrase or words.job in ("helpers", "packages")):
        return words.job
    return "recall" if "?" in words.parts and words.job in ("value", "where") else "follow"


def _is_about_a_name(context: Context, words: Instruction) -> bool:
    """However much else the text says. A name that a long brief only mentions is no subject."""
    if not (words.wanted.names or words.phrase) or words.job in ("survey", "", "summarise"):
        return False
    if not context.tools.can_look and context.given and words.job not in FROM_MEMORY:
        return False
    if words.job in ("explain", "decline") and (context.given or "package" in words.all_parts):
        return not (words.is_long or words.guessed)
    return not words.is_long or words.job == "write_test" or "?" in words.parts


def _asks_to_combine(sentence: Clause) -> bool:
    is_of_reports = sentence.has("finding", "package") and not sentence.has("name")
    return (
        sentence.opens("summary", "integrate") and not sentence.words[0].plain.endswith(("y", "n"))
    ) or (
        (sentence.opens("write") and sentence.has("summary"))
        or (sentence.opens("compare") and is_of_reports)
    )


def _sums_up(words: Instruction) -> bool:
    return "summary" in words.parts and not (words.names or words.paths or words.wanted.terms[3:])


def _folders(words: Instruction) -> list[str]:
    """Those that are to be looked at: not a file of notes, nor the folder that holds them all."""
    paths = (path for path in words.paths if not path.endswith((".md", ".json", ".txt")))
    return [path for path in paths if ties.package_of(path)[1]]
