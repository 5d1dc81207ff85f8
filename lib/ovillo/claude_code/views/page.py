"""A diagnosis as one HTML file. It has no script, and asks for nothing from anywhere."""

import re
from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup

from ovillo.claude_code.diagnosis import Diagnosis
from ovillo.claude_code.views.picture import Picture
from ovillo.claude_code.views.report import report
from ovillo.claude_code.views.step import EXCERPT, step_view
from ovillo.errors import OvilloError
from ovillo.storage import require_replaceable, write_atomic, writing
from ovillo.translation import t
from ovillo.ui.html import small, stack
from ovillo.ui.markup import Html, document

MARK = "/* ovillo diagnose */"
MOST_STEPS = 2_500
EXCERPTS = 2_000_000  # characters in all, shared among the entries

# A step is shown when the address ends in its id, and the margin keeps the picture in sight.
_SHEET = f"""{MARK}
:root {{color-scheme: light dark}}
body {{max-width: 920px; margin: 24px auto; padding: 0 16px; font: 14px/1.5 system-ui, sans-serif;
  overflow-wrap: break-word}}
h1 {{font-size: 20px}}
.column {{position: absolute; top: 0; height: 100%}}
.column:hover, .column:focus {{background: rgba(128,128,128,0.45)}}
.step {{display: none; margin: 12px 0; padding: 10px 14px; scroll-margin-top: 100vh;
  border: 1px solid rgba(128,128,128,0.4); border-radius: 4px}}
.step:target {{display: block}}
.step nav {{float: right}}
.step nav a {{padding: 0 8px; color: inherit; text-decoration: none}}
"""
_STEP = Markup(
    '<div class="step" id="step-%s"><nav><a href="#step-%s">←</a><a href="#step-%s">→</a>'
    '<a href="#">×</a></nav>%s</div>'
)


def page(diagnosis: Diagnosis) -> str:
    picture = None
    if diagnosis.sizes:
        drawn = Picture(diagnosis, linked=True).showing()
        caption = small(f"{t('diagnosis.how_to_read')} {t('diagnosis.click')}")
        picture = Html(drawn, caption, _steps(diagnosis, drawn))
    private = None if diagnosis.anonymous else small(t("diagnosis.private"))
    return document(t("diagnosis.title"), _SHEET, stack(*report(diagnosis, picture)), private)


def write_page(diagnosis: Diagnosis, out: Path, source: Path, force: bool = False) -> None:
    """It replaces an empty file or an earlier page. Not even `force` replaces a transcript."""
    with writing(out):
        if out.suffix == ".jsonl" or (out.exists() and out.samefile(source)):
            raise OvilloError(t("diagnosis.out_is_a_transcript", path=out))
        if out.exists() and not out.is_file():
            raise OvilloError(t("diagnosis.out_is_no_file", path=out))
    require_replaceable(out, _is_ours, force)
    write_atomic(out, page(diagnosis))


def _is_ours(file: Path) -> bool:
    with file.open("rb") as stream:
        return MARK.encode() in stream.read(1_000)


def _steps(diagnosis: Diagnosis, picture: Html) -> Iterator[Markup]:
    """Every step; or, of a very long session, those that the picture links to."""
    steps = diagnosis.transcript.main.steps
    if len(steps) > MOST_STEPS:
        linked = set(map(int, re.findall(r'href="#step-(\d+)"', picture.html)))
        steps = [step for step in steps if step.number in linked]
    entries = sum(len(step.given) + len(step.made) for step in steps)
    excerpt = min(EXCERPT, EXCERPTS // (entries or 1))
    numbers = [step.number for step in steps]
    for before, at, after in zip(
        numbers[:1] + numbers, numbers, numbers[1:] + numbers[-1:], strict=False
    ):
        yield _STEP % (at, before, after, step_view(diagnosis, at, excerpt))
