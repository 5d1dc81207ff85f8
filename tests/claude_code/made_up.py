"""Transcripts written to order, in Claude Code's format, with counts that fit their text."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count
from string import ascii_lowercase

from ovillo.claude_code.diagnosis import diagnose
from ovillo.claude_code.views.report import report
from ovillo.ui.plain import plain

FOLDER = "/work space/shop"
PREAMBLE = 20_000
FARES = "Make the fares in a quote expire."  # a task of its own
_ids = count(1_000_000)  # all of one length, so that sizes do not depend on which tests ran before


def source(name, lines=60):
    """A file's lines, of about 14 tokens each as Read shows them."""
    return [f"{name}_setting_{n:04} = lookup('{name}', {n:04}, None)" for n in range(1, lines + 1)]


def numbered(lines, start=1, separator="\t"):
    return "\n".join(f"{n:6}{separator}{line}" for n, line in enumerate(lines, start))


class Log:
    """One agent's records. `size` is what the API would count for its next request."""

    def __init__(self, prompt="Find out why refunds are rounded down in the shop.", **fields):
        self.fields = {"isSidechain": False, "cwd": FOLDER, "version": "2.1.358", **fields}
        self.records, self.files, self.tip = [], {}, None
        self.size, self.sizes = PREAMBLE, []
        self.clock, self.cached = datetime(2026, 7, 1, tzinfo=UTC), 0
        self.user(prompt)

    def add(self, kind, **fields):
        link = {"parentUuid": self.tip, "uuid": f"u{next(_ids)}", "sessionId": "s"}
        link["timestamp"] = self.clock.isoformat()
        self.records.append({"type": kind, **link, **self.fields, **fields})
        self.tip = self.records[-1]["uuid"]
        return self

    def user(self, content, **fields):
        self.size += len(str(content)) * 2 // 7
        return self.add("user", message={"role": "user", "content": content}, **fields)

    def reply(self, *blocks):
        cached = min(self.cached, self.size - 3)
        usage = {"input_tokens": 3, "cache_read_input_tokens": cached, "output_tokens": 1}
        usage["cache_creation_input_tokens"], self.cached = self.size - 3 - cached, self.size - 3
        message = {"id": f"msg_{next(_ids)}", "model": "claude-test-1", "usage": usage}
        self.sizes.append(self.size)
        for block in blocks:
            self.add("assistant", message={**message, "role": "assistant", "content": [block]})
            self.size += len(str(block)) * 2 // 7
        return self

    def wait(self, minutes):
        """The cache is forgotten after five."""
        self.clock += timedelta(minutes=minutes)
        self.cached *= minutes < 5
        return self

    def task(self, name, lines=700, file="m"):
        """Reads three files and edits them, with names that no task of another name has."""
        words = " ".join(f"{name}_{file}{a}{b}" for a in ascii_lowercase for b in "xy")
        for n in range(3):
            self.read(f"{name}/{file}{n}.py", lines).edit(f"{name}/{file}{n}.py", new=words)
        return self

    def commit(self):
        return self.bash("git commit -am 'Done'")

    def say(self, text="Done."):
        return self.reply({"type": "text", "text": text})

    def chat(self, turns=3):
        for _ in range(turns):
            self.say().user("Go on.")
        return self.say()

    def start(self, tool, **arguments):
        self.call_id = f"toolu_{next(_ids)}"
        use = {"type": "tool_use", "id": self.call_id, "name": tool, "input": arguments}
        return self.reply({"type": "thinking", "thinking": "Next."}, use)

    def result(self, output, error=False, detail=None):
        block = {"type": "tool_result", "tool_use_id": self.call_id, "content": output}
        return self.user([{**block, "is_error": error}], toolUseResult=detail or {})

    def call(self, tool, output="ok", **arguments):
        return self.start(tool, **arguments).result(output)

    def bash(self, command, output="ok"):
        return self.call("Bash", output, command=command)

    def read(self, path, lines=60, start=1):
        if isinstance(lines, int):
            lines = source(path.rpartition("/")[2].partition(".")[0], start + lines - 1)[
                start - 1 :
            ]
        return self.call("Read", numbered(lines, start), file_path=f"{FOLDER}/{path}")

    def edit(
        self,
        path,
        old="x = 1",
        new="x = 2",
    ):
        self.start("Edit", file_path=f"{FOLDER}/{path}", old_string=old, new_string=new)
        return self.result("Updated.")

    def todos(self, **statuses):
        listed = [{"content": task, "status": status} for task, status in statuses.items()]
        return self.call("TodoWrite", todos=listed)

    def compact(self, summary, boundary=True):
        if boundary:
            about = {"trigger": "auto", "preTokens": self.size}
            self.add("system", subtype="compact_boundary", compactMetadata=about, parentUuid=None)
        self.size = PREAMBLE
        return self.user(summary, isCompactSummary=True)

    def delegate(self, work, report="It is in `rates.py`.", background=False, task="Look"):
        """`work` is given the subagent's own log."""
        name = f"a{next(_ids)}"
        own = Log(f"Brief for {name}.", isSidechain=True, agentId=name)
        self.files[name] = own
        work(own)
        self.start("Agent", description=task, prompt=f"Brief for {name}.")
        if report is not None:
            own.say(report)
        if not background:
            return self.result(report, detail={"status": "completed", "agentId": name})
        self.result("Launched.", detail={"status": "async_launched", "agentId": name}).say()
        notice = f"<task-notification>\n<task-id>{name}</task-id>\n<result>{report}</result>"
        return self if report is None else self.user(notice)

    def write(self, file, subagents=None):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("".join(json.dumps(r) + "\n" for r in self.records), encoding="utf-8")
        for name, own in self.files.items():
            own.write((subagents or file.with_suffix("") / "subagents") / f"agent-{name}.jsonl")
        return file

    def diagnosed(self, folder, **options):
        return diagnose(self.write(folder / f"session-{next(_ids)}.jsonl"), **options)


def text_of(diagnosis):
    """As the terminal has it."""
    return plain(*report(diagnosis))


def troubled(word="shop"):
    """A session with most symptoms, in which `word` is in everything that anybody wrote."""
    log = Log(f"Please find out why {word} rounds its refunds down.", cwd=f"/{word}")
    memory = {"path": f"/{word}/{word}.md", "content": word * 50}
    log.todos(**{f"Fix {word}": "pending"})
    log.bash(f"grep -rn '{word}' .", "\n".join(source(word, 500)))
    log.call(f"mcp__{word}__query", word * 9_000, query=word)
    for _ in range(2):
        log.read(f"{word}.py", [f"RATE = 5  # {word}", *source("a", 1_100)])
    log.delegate(
        lambda own: own.edit(f"{word}.py", "RATE = 5", "RATE = 7"), word * 2_500, task=word
    )
    log.say(f"`RATE = 5` is in {word}.py:1.").user(word).chat(14).user(word).compact(word)
    log.add("attachment", attachment={"type": "nested_memory", "content": memory})
    return log.read(f"{word}.py", source("a", 1_100)).say(word).user(word).chat(4)
