"""The job that a request's shape gives, wherever its words do not settle it.

What counts is what came with the words: tools, folders, findings and the form of the reply.
"""

from ovillo.simulator import ties
from ovillo.simulator.context import Context
from ovillo.simulator.facts import conflicts
from ovillo.simulator.reading.clause import Clause, Instruction, sentences
from ovillo.simulator.reading.reader import read
from ovillo.simulator.skills import delegating, describing


def job_for(context: Context) -> str:
    words, can_look = context.question, context.tools.can_look
    folders = [path for path in words.wanted.paths if ties.package_of(path) or ".py" in path]
    is_on_the_past = not (words.wanted.names or folders or words.is_long)
    sums_up = is_on_the_past and "summary" in words.parts and "compare" not in words.parts
    if context.label and context.has_history and not folders:
        return "recap"
    is_a_talk = context.has_history or "<transcript>" in context.opening
    is_shown = any(passage.shown for passage in context.before)
    if (words.job == "summarise" and (is_a_talk or is_shown)) or (sums_up and is_a_talk):
        return "summarise"
    if context.tools.delegator and delegating.is_asked_for(context):
        return "delegate"
    if not can_look and context.results and context.code:
        return "recap"  # its tools were taken away, so that it would report
    if _stands(words):
        return words.job
    are_known = (any(ties.is_under(f.path, [each]) for f in context.given) for each in folders)
    if context.given and (all(are_known) or not can_look):
        return _with_findings(context)
    if words.job not in ("", "summarise") and (words.job == "survey" or not folders):
        return words.job
    if context.has_history and "compare" in words.parts and not folders:
        return "combine"
    if words.wanted.names and not folders and "package" not in words.parts:
        return "follow" if words.is_long else "where"
    is_briefed = folders or "package" in words.parts or read(context.standing).wanted.paths
    if is_briefed or context.wants_a_form or (words.is_long and "survey" in words.parts):
        return "survey"
    return "where" if words.subject and not words.is_long else ""


def is_a_guess(words: Instruction, job: str) -> bool:
    """A short question that its words do not settle gets only the definitions of what it names."""
    wanted = words.wanted
    is_pointed = wanted.paths or wanted.kinds or ("package" in words.parts and wanted.terms)
    if words.is_long or (words.job and is_pointed) or any(".py" not in x for x in wanted.paths):
        return False
    if job == "survey":
        return "ask" in words.parts
    return job == "where" and not words.job and not all(map(str.isupper, wanted.names))


def _with_findings(context: Context) -> str:
    """Findings came with the request, and it names no folder that they leave out."""
    words, given, is_short = context.question, context.given, not context.question.is_long
    if any(map(_asks_to_combine, sentences(words.text))):
        return "combine"
    if words.job == "survey" and words.wanted.paths and not (words.is_long and conflicts(given)):
        return "survey"
    is_a_question = "?" in words.parts and "compare" not in words.parts
    if is_a_question and (describing.sure_of(given, words) or (words.wanted.names and is_short)):
        return words.job if words.job == "value" else "where"
    if not context.tools.can_look:
        return "combine"
    is_on_them = conflicts(given) or any(ties.matched(words.wanted.terms, f.name) for f in given)
    return words.job if words.job in ("where", "value", "trace") and not is_on_them else "follow"


def _stands(words: Instruction) -> bool:
    """A job about a name does, and one that needs no subject. Ordinary words may mislead."""
    is_named = (words.wanted.names or words.phrase) and words.job not in ("", "survey", "summarise")
    return bool(is_named) or words.job in ("integrate", "disagree", "helpers", "test_files")


def _asks_to_combine(sentence: Clause) -> bool:
    is_of_reports = sentence.has("finding", "package") and not sentence.has("name", "path")
    is_an_order = sentence.opens("summary", "integrate", "compare") and is_of_reports
    return is_an_order or (sentence.opens("write") and sentence.has("summary"))
