"""How long `ovillo audit` takes on each reference program."""

import os
import subprocess
import sys
import time

from ovillo.audit import project
from ovillo.runner import scratch_folder


def measure() -> dict[str, str]:
    return {kind: _audit(kind) if project.can_run(kind) else "no SDK" for kind in project.KINDS}


def _audit(kind: str) -> str:
    with scratch_folder() as folder:
        project.furnish(kind, folder, project.reference(kind))
        program = [sys.executable, str(folder / project.PROGRAM)]
        began, before = time.perf_counter(), sum(os.times()[2:4])
        command = [sys.executable, "-m", "ovillo", "audit", "--", *program]
        subprocess.run(command, check=True, capture_output=True)
    processor = sum(os.times()[2:4]) - before
    return f"{time.perf_counter() - began:.1f} s, {processor:.1f} s of processor time"
