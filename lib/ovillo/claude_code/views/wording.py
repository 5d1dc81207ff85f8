"""The sentences about a whole diagnosis, which the terminal, the page and the notebook share."""

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.symptoms.symptom import Symptom
from ovillo.models.model import model_name
from ovillo.syllabus import title
from ovillo.translation import t
from ovillo.ui.html import number


def overview(diagnosis: Diagnosis) -> str:
    return t(
        "diagnosis.overview",
        steps=number(len(diagnosis.sizes)),
        peak=number(diagnosis.transcript.main.peak_tokens),
        compactions=len(diagnosis.compactions),
        subagents=len(diagnosis.transcript.subagents),
        symptoms=number(len(diagnosis.symptoms)),
    )


def verdict(diagnosis: Diagnosis) -> str:
    """For a session with no symptom."""
    return t("diagnosis.healthy" if diagnosis.sizes else "diagnosis.no_replies")


def place(symptom: Symptom) -> str:
    return f"{t('diagnosis.axis')} {symptom.step} · {t('diagnosis.at_line', line=symptom.line)}"


def lesson(which: str) -> str:
    return t("html.lesson", number=which, title=title(which))


def plugin_rows(diagnosis: Diagnosis) -> list[tuple[str, int, str]]:
    """Each action of the plugin's: what it is, how often, and what those times add up to."""
    rows = []
    for action in diagnosis.plugin:
        name, unit = t(f"diagnosis.plugin.{action.kind}").split("|")
        rows.append((name, action.times, f"{unit}: {number(action.count)}"))
    return rows


def caveats(diagnosis: Diagnosis) -> list[str]:
    """Which model it was, what is estimated, and what was not looked at."""
    transcript = diagnosis.transcript
    unknown = t("diagnosis.unknown")
    model, version = model_name(transcript.model) or unknown, transcript.version or unknown
    unread = sum(not subagent.thread.steps for subagent in transcript.subagents)
    said = [
        t("diagnosis.made_by", model=model, version=version),
        t("diagnosis.estimated" if transcript.main.estimated else "diagnosis.counted"),
        t("diagnosis.skipped", count=transcript.skipped_lines) if transcript.skipped_lines else "",
        t("diagnosis.unread_subagents", count=unread) if unread else "",
        "" if diagnosis.citations_checked else t("diagnosis.no_repo"),
    ]
    return [sentence for sentence in said if sentence]
