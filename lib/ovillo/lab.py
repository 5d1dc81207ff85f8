"""What the notebooks import: `from ovillo import lab`. This is the whole public API.

docs/api.md lists it. A name that has been released stays, with its arguments.
"""

from ovillo import techniques
from ovillo.agent.citations import CitationCheck, Read
from ovillo.agent.compaction import ClearOldOutput, Compaction
from ovillo.agent.findings import Summary
from ovillo.agent.loop import Agent, Part
from ovillo.agent.notes import Notes
from ovillo.agent.phases import hand_over
from ovillo.agent.recovery import Recovery
from ovillo.agent.subagents import Subagents, integrate
from ovillo.agent.tools import Tools
from ovillo.audit.workshop import Workshop
from ovillo.classroom.views.class_report import class_report
from ovillo.classroom.views.grading import grade
from ovillo.classroom.views.hand_in import hand_in
from ovillo.claude_code.diagnosis import diagnose
from ovillo.claude_code.views.notebook import my_sessions
from ovillo.codebase.repo import Repo, sample_repo
from ovillo.comparison.answer_key import flow_probes
from ovillo.comparison.comparison import compare
from ovillo.comparison.crash import kill_at_barrier
from ovillo.comparison.exploration import new_agent
from ovillo.comparison.mapping import map_repo
from ovillo.comparison.script import plan
from ovillo.comparison.strategies import Strategy
from ovillo.comparison.views.first_cell import start
from ovillo.comparison.views.team import windows
from ovillo.errors import OvilloError
from ovillo.lessons.l00_start.view import ask_box
from ovillo.lessons.l01_degradation.experiment import follow
from ovillo.lessons.l04_subagents.experiment import packages_to_survey
from ovillo.lessons.l05_phase_summaries.experiment import write_tests
from ovillo.lessons.l07_compaction.experiment import survivors
from ovillo.lessons.l09_traps.experiment import Turn, incidents
from ovillo.lessons.l10_capstone.experiment import Design
from ovillo.lessons.l10_capstone.scorecard import scorecard
from ovillo.lessons.l11_real_models.trial_view import real_exchange, real_trials
from ovillo.lessons.l11_real_models.view import real_answers, real_result, run_probe
from ovillo.lessons.l12_agent_sdk.setup import sdk_bench
from ovillo.lessons.l13_your_repo.experiment import project
from ovillo.lessons.l15_diagnose.experiment import example_session
from ovillo.plugin.folder import write_plugin
from ovillo.prose.forms import find_citations
from ovillo.simulator.assumptions import Assumptions
from ovillo.simulator.simulated import Simulated
from ovillo.study.views.exam import exam
from ovillo.study.views.exercise import check, use
from ovillo.study.views.prediction import predict
from ovillo.study.views.progress import progress
from ovillo.study.views.quiz import diagnostic, practice, quiz, review
from ovillo.study.views.study_aids import cheat_sheet, glossary
from ovillo.study.views.written_answer import answer
from ovillo.techniques.findings import Citation, Finding, count_tokens, fingerprint
from ovillo.techniques.phases import inject
from ovillo.techniques.search import Hit
from ovillo.techniques.subagents import Task
from ovillo.ui.html import bars, made_by, side_by_side, table
from ovillo.ui.showing import show
from ovillo.ui.widget import chooser

__all__ = [
    "Agent", "Assumptions", "Citation", "CitationCheck", "ClearOldOutput", "Compaction", "Design",
    "Finding", "Hit", "Notes", "OvilloError", "Part", "Read", "Recovery", "Repo", "Simulated",
    "Strategy", "Subagents", "Summary", "Task", "Tools", "Turn", "Workshop",
    "answer", "ask_box", "bars",
    "cheat_sheet", "check", "chooser", "class_report", "compare", "count_tokens", "diagnose",
    "diagnostic", "exam", "example_session", "find_citations", "fingerprint", "flow_probes",
    "follow", "glossary", "grade", "hand_in", "hand_over", "incidents", "inject", "integrate",
    "kill_at_barrier", "made_by", "map_repo", "my_sessions", "new_agent", "packages_to_survey",
    "plan", "practice", "predict", "progress", "project", "quiz", "real_answers", "real_exchange",
    "real_result", "real_trials", "review", "run_probe", "sample_repo", "scorecard", "sdk_bench",
    "show", "side_by_side", "start", "survivors", "table", "techniques",
    "use", "windows", "write_plugin",
    "write_tests",
]  # fmt: skip
