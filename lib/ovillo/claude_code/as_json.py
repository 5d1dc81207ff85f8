"""A diagnosis as `ovillo diagnose --json` prints it. docs/diagnose.md lists the keys."""

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.records import Json
from ovillo.claude_code.spending import rewritten
from ovillo.claude_code.symptoms.compactions import Aftermath
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.claude_code.transcript import Delegation, Step


def as_json(diagnosis: Diagnosis) -> Json:
    transcript, handover, cache = diagnosis.transcript, diagnosis.handover, diagnosis.cache
    return {
        "model": transcript.model,
        "version": transcript.version,
        "estimated": transcript.main.estimated,
        "replies": len(transcript.main.steps),
        "peak_tokens": transcript.main.peak_tokens,
        "total_tokens": sum(diagnosis.sizes),
        "spent_on": list(map(vars, diagnosis.spent_on)),
        "cache": {**vars(cache), "pauses": list(map(_pause, cache.pauses))},
        "healthy": diagnosis.healthy,
        "compactions": list(map(_compaction, diagnosis.compactions)),
        "subagents": list(map(_subagent, transcript.subagents)),
        "findings": list(map(_finding, diagnosis.symptoms)),
        "plugin": list(map(vars, diagnosis.plugin)),
        "focus": handover.focus if handover else "",
        "notes": handover.notes if handover else "",
        "skipped_lines": transcript.skipped_lines,
    }


def _pause(step: Step) -> Json:
    return {"step": step.number, "minutes": round(step.pause / 60), "tokens": rewritten(step)}


def _compaction(each: Aftermath) -> Json:
    paths = {"named": each.named, "dropped": each.dropped, "fetched_again": each.fetched_again}
    return {
        "step": each.boundary.step,
        "trigger": each.boundary.trigger,
        "tokens_before": each.boundary.tokens_before,
        "tokens_after": each.tokens_after,
        "files_read": each.files_read,
        "files_named": len(each.named),
        "files_fetched_again": len(each.fetched_again),
        "paths": {name: list(filter(None, listed)) for name, listed in paths.items()},
    }


def _subagent(subagent: Delegation) -> Json:
    return {
        "step": subagent.step,
        "task": subagent.task,
        "replies": len(subagent.thread.steps),
        "peak_tokens": subagent.peak_tokens,
        "report_tokens": subagent.report_tokens,
    }


def _finding(symptom: Symptom) -> Json:
    return {
        "kind": symptom.kind,
        "step": symptom.step,
        "line": symptom.line,
        "tokens": symptom.tokens,
        "cost": symptom.cost,
        "evidence": symptom.evidence,
        "remedy": symptom.remedy,
        "lesson": symptom.lesson,
    }
