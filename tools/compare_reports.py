"""Which gives a real model's findings back: the standard brief, or a report tool and a retry?

Both survey the same packages with the API reference's own tools, on the server that
ANTHROPIC_BASE_URL names. Each finding is checked against the code, and so is each constant.
With --read, the model starts with the package's code already read, and has only to report.
With --example, it is first shown one whole survey, which ends in that arm's kind of report.

    python tools/compare_reports.py sample_repo packages/fares packages/inventory --example
"""

import argparse
import re
import runpy
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ovillo.audit import project
from ovillo.runner import scratch_folder
from ovillo.techniques import citations, subagents
from ovillo.techniques.findings import Summary, fingerprint
from ovillo.techniques.reading import Folder

Program = dict[str, Any]  # the reference's globals


def as_text(program: Program, code: Folder, brief: str) -> Summary:
    """The same loop with no report tool: the reply is the report."""
    program["TOOLS"] = [tool for tool in program["TOOLS"] if tool["name"] != "Report"]
    program["SYSTEM"] = "You explore a code base. Look with the tools, and then say what you saw."
    messages = [{"role": "user", "content": subagents.write_brief(brief, program["REPORT_TOKENS"])}]
    for _ in range(program["MAX_TURNS"]):
        reply = program["send"](messages)
        if not (calls := [block for block in reply.content if block.type == "tool_use"]):
            return Summary.parse("\n".join(b.text for b in reply.content if b.type == "text"))
        results: Any = [program["use"](code, call) for call in calls]
        messages += [
            {"role": "assistant", "content": reply.content},
            {"role": "user", "content": results},
        ]
    return Summary()


def with_the_tool(program: Program, code: Folder, brief: str) -> Summary:
    report: Summary = program["converse"](code, brief)
    return report


ARMS: dict[str, Callable[[Program, Folder, str], Summary]] = {
    "text": as_text,
    "tool": with_the_tool,
}


def exchange(name: str, arguments: dict[str, Any], result: str) -> list[Any]:
    """A call and its result, as two turns."""
    key = fingerprint([name, str(arguments)])
    call = {"type": "tool_use", "id": key, "name": name, "input": arguments}
    answer = {"type": "tool_result", "tool_use_id": key, "content": result}
    return [{"role": "assistant", "content": [call]}, {"role": "user", "content": [answer]}]


def already_read(program: Program, code: Folder, package: str) -> list[Any]:
    """The turns of a model that has read each file at the top of the package."""
    turns = []
    for path in code.files(package):
        if Path(path).parent == Path(package) and len(code.lines(path) or ()) > 1:
            lines = program["look"](code, program["Read"](path=path))
            turns += exchange("Read", {"path": path}, program["cap"](lines))
    return turns


def example(program: Program, arm: str) -> list[Any]:
    brief, path = program["SURVEY"].format("kitchen"), "kitchen/kettle.py"
    constants = {3: "BOIL_SECONDS = 95", 4: "MOST_CUPS = 6"}
    listing = "\n".join(
        f"{n}\t{line}" for n, line in {1: "import time", 2: "", **constants}.items()
    )
    if arm == "tool":
        found = [{"claim": f"`{code}`", "path": path, "line": n} for n, code in constants.items()]
        ending = [*exchange("Report", {"findings": found}, "Accepted."), said("Done.")]
    else:
        brief = subagents.write_brief(brief, program["REPORT_TOKENS"])
        ending = [said("\n".join(f"- `{code}` ({path}:{n})" for n, code in constants.items()))]
    return [
        {"role": "user", "content": brief},
        *exchange("ListFiles", {"path": "kitchen"}, path),
        *exchange("Read", {"path": path}, listing),
        *ending,
    ]


def said(text: str) -> dict[str, str]:
    return {"role": "assistant", "content": text}


def loaded(folder: Path, turns: int, max_tokens: int) -> Program:
    """The reference, with limits that a slow model can meet. Each reply is printed as it comes."""
    program: Program = runpy.run_path(str(folder / project.PROGRAM))["send"].__globals__
    program["MAX_TURNS"], create = turns, program["client"].messages.create

    def shorter(**request: Any) -> Any:
        brief, *rest = request["messages"]
        messages = [*program.get("example", ()), brief, *program.get("head_start", ()), *rest]
        reply = create(**request | {"messages": messages, "max_tokens": max_tokens}, timeout=None)
        for block in reply.content:
            print(f"    {block.model_dump_json(exclude_none=True)}", file=sys.stderr)
        return reply

    program["client"].messages.create = shorter
    return program


def score(code: Folder, package: str, report: Summary) -> str:
    sound = [f for f in report.findings if not citations.check(f, code.lines).is_wrong]
    lines = (line for path in code.files(package) for line in code.lines(path) or ())
    constants = {found[0] for line in lines if (found := re.match(r"[A-Z]\w+(?= = )", line))}
    named = constants.intersection(re.findall(r"\w+", " ".join(f.claim for f in sound)))
    return (
        f"{len(report.findings)} findings, {len(sound)} that pass the check, "
        f"{len(named)} of {len(constants)} constants"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("repo", type=Path)
    parser.add_argument("packages", nargs="+", metavar="PACKAGE", help="a folder or a file")
    parser.add_argument("--arm", choices=ARMS, help="only this one")
    parser.add_argument("--read", action="store_true", help="start with the code read")
    parser.add_argument("--example", action="store_true", help="show a whole survey first")
    parser.add_argument("--turns", type=int, default=8)
    parser.add_argument("--max-tokens", type=int, default=700, help="in one reply")
    options = parser.parse_args()
    code = Folder(options.repo)
    with scratch_folder() as folder:
        project.furnish("api", folder, project.reference("api"))
        sys.path.insert(0, str(folder))
        for package in options.packages:
            for arm in [options.arm] if options.arm else ARMS:
                program, began = loaded(folder, options.turns, options.max_tokens), time.monotonic()
                if options.read:
                    program["head_start"] = already_read(program, code, package)
                if options.example:
                    program["example"] = example(program, arm)
                try:
                    report = ARMS[arm](program, code, program["SURVEY"].format(package))
                    outcome = score(code, package, report)
                except (program["Unfinished"], program["anthropic"].APIError) as error:
                    outcome = f"failed: {error}"
                effort = f"{len(program['spent'])} requests, {time.monotonic() - began:.0f} s"
                print(f"{package}, {arm}: {outcome} ({effort})", flush=True)


if __name__ == "__main__":
    main()
