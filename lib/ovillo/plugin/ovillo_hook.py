"""Where every hook starts. `ovillo plugin` copies this file into the plugin, beside kit.json.

It needs only Python's own library, so it can report a fault even when the kit has been removed.
It never exits with 2, which Claude Code takes as an order to stop.
"""

import gc
import json
import os
import sys
import zlib


def main(hooks: str) -> None:
    gc.disable()  # this process is gone in a moment
    event: dict[str, object] = {}
    sentence = "ovillo: {cause}"
    try:
        event = {**json.loads(sys.stdin.buffer.read())}
        with open(os.path.join(hooks, "kit.json"), "rb") as file:
            kit = json.load(file)
        sentence = kit["sentences"]["fault"]
        sys.path += kit["paths"]  # Python runs with -I -S, so the repo is not on this list
        from ovillo.memo import keep_patterns

        keep_patterns()
        from ovillo.plugin.hooks import respond

        output, faults = respond(event, os.path.dirname(hooks), kit)
    except Exception as error:
        output, faults = {}, [f"{type(error).__name__}: {error}"]
    gc.freeze()  # or Python would look through it all on the way out
    news = [sentence.format(cause=cause[:500]) for cause in faults if _is_news(event, cause)]
    said = "\n".join(f"[ovillo:fault 1] {line}" for line in news)
    if event.get("hook_event_name") == "PreCompact":  # all that it prints goes to the summariser
        sys.stdout.buffer.write(output.get("instructions", "").encode(errors="replace"))
        sys.exit(said or 0)
    if said:
        output["systemMessage"] = f"{output.get('systemMessage', '')}\n{said}".strip()
    if output:
        print(json.dumps(output))


def _is_news(event: dict[str, object], cause: str) -> bool:
    """Once a session. If there is nowhere to remember that, only when the session starts."""
    name = f"said-{zlib.crc32(ascii([event.get('session_id'), cause]).encode()):08x}"
    try:
        os.makedirs(folder := os.environ["CLAUDE_PLUGIN_DATA"], exist_ok=True)
        with open(os.path.join(folder, name), "x"):
            return True
    except (KeyError, OSError) as error:
        is_said = isinstance(error, FileExistsError) and os.path.isdir(folder)
        return not is_said and event.get("hook_event_name") in ("SessionStart", None)
