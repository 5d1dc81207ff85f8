"""How often the plugin's `Stop` hook sends an answer back: `python -m tools.benchmark.answers DIR`.

DIR holds checkouts of pallets/click at 2c8cd3a, spf13/cobra at adbc881 and sindresorhus/ky at
3419113, as `click`, `cobra` and `ky`. The answers in answers.jsonl are model-written and
model-labelled. `kind` says what is false in one, and `read` lists the files that its session read.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from ovillo.plugin.checkup import run_hook
from ovillo.plugin.folder import write_plugin

total, sent_back = Counter[str](), Counter[str]()
with TemporaryDirectory() as scratch:
    plugin, data = write_plugin(Path(scratch, "plugin")), Path(scratch, "data")
    for number, row in enumerate(Path(__file__).with_suffix(".jsonl").read_bytes().splitlines()):
        case = json.loads(row)
        session = {"cwd": str(Path(sys.argv[1], case["repo"]).resolve()), "session_id": number}
        for path in case["read"]:
            call = {"tool_name": "Read", "tool_input": {"file_path": path}, "tool_response": {}}
            run_hook(plugin, {"hook_event_name": "PostToolUse", **call, **session}, data)
        stop = {"hook_event_name": "Stop", "last_assistant_message": case["answer"], **session}
        total[kind := f"wrong {case['kind']}" if case["kind"] else "true"] += 1
        sent_back[kind] += '"decision": "block"' in run_hook(plugin, stop, data).stdout
for kind in sorted(total):
    print(f"{kind}: {sent_back[kind]} of {total[kind]} sent back")
