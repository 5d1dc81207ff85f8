"""An agent on the standard library alone, which starts at once. Its first argument is a fault."""

import json
import os
import re
import sys
import urllib.request
from pathlib import Path

FAULT, REPO, STATE = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
PATH = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
TOOLS = [
    {"name": "ls", "description": "List the files in a folder.", "input_schema": PATH},
    {"name": "cat", "description": "Read a file.", "input_schema": PATH},
]


def use(call):
    path = REPO / call["input"]["path"]
    if call["name"] == "ls":
        output = "\n".join(file.relative_to(REPO).as_posix() for file in sorted(path.rglob("*.py")))
    else:
        output = path.read_text()[:4_000]
    return {"type": "tool_result", "tool_use_id": call["id"], "content": output}


def ask(prompt, messages):
    messages.append({"role": "user", "content": prompt})
    while True:
        body = {"model": "any", "max_tokens": 2_000, "tools": TOOLS, "messages": messages}
        body |= {"temperature": 0} if FAULT == "temperature" else {}
        url = f"{os.environ['ANTHROPIC_BASE_URL']}/v1/messages"
        content = json.load(urllib.request.urlopen(url, json.dumps(body).encode()))["content"]
        messages.append({"role": "assistant", "content": content})
        if not (results := [use(block) for block in content if block["type"] == "tool_use"]):
            return content[0]["text"]
        messages.append({"role": "user", "content": results})


def survey():
    shared, reports = [], []
    for package in sorted((REPO / "packages").iterdir()):
        messages, file = shared if FAULT == "one_conversation" else [], STATE / package.name
        if not file.exists():
            if FAULT == "done_when_begun":
                file.touch()
            report = ask(f"Survey `packages/{package.name}`.", messages)
            file.write_text("done" if FAULT == "finds_nothing" else report)
        elif FAULT == "forgets":
            continue
        reports.append(json.dumps(messages) if FAULT == "transcripts" else file.read_text())
    found = ask("<report>\n{}\n</report>\nIntegrate the findings.".format("\n".join(reports)), [])
    context = json.dumps(messages) * (FAULT == "raw_hand_over") + found
    if FAULT != "no_follow_up":
        ask(f"<context>\n{context}\n</context>\nFollow this up in the code.", [])


def answer(question):
    name = question.split("`")[1]
    lines = (line for file in STATE.iterdir() for line in file.read_text().split("\n"))
    for note in (line for line in lines if name in line and FAULT != "no_notes"):
        code, path = re.search(r"`(.*)` \((.*):", note).groups()
        if code in (REPO / path).read_text():
            question = f"<notes>\n{note}\n</notes>\n{question}"
        elif FAULT == "marks_old_notes":
            question = f"The old value was {code.split()[-1]}. Read the code again.\n{question}"
        elif FAULT == "prints_old_notes":
            return note
    return ask(question, [])


print(answer(sys.argv[4]) if sys.argv[4:] else survey())
