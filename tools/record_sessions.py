"""Record lesson 15's sessions: the Agent SDK's own Claude Code, with the simulator as its model.

It runs on lesson 12's bench, so it has a scratch home, a random key and a server on loopback.
Each transcript is then cut down to the conversation, and rid of all that names this machine.
"""

import argparse
import asyncio
import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ovillo.base.translation import LANGUAGES, Language, set_language, t
from ovillo.lessons.l12_agent_sdk.experiment import Bench
from ovillo.lessons.l15_diagnose.experiment import FOLDER
from ovillo.simulator.agent_sdk import report_in, summary_in
from ovillo.simulator.simulated import Simulated

REPO = "/sample_repo"
SYSTEM = {
    "en": "Answer briefly. Give each claim a line, ending in (path:line).",
    "es": "Respondé breve. Poné cada afirmación en una línea, terminada en (ruta:línea).",
}
DELEGATE = {"en": "Use the `explorer` subagent:", "es": "Usá el subagente `explorer`:"}
USERS = {"en": "Who uses `{name}`?", "es": "¿Quién usa `{name}`?"}
