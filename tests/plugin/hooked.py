"""Sends events to the plugin's hooks in this process, which is quick."""

import json

from ovillo.plugin.hooks import respond

TRUE, FALSE = (f"`HoldMinutes = {value}` (pagos/tarifas.go:3)" for value in (23, 20))


class Hooked:
    def __init__(self, plugin, repo):
        self.plugin, self.repo = plugin, repo
        self.kit = json.loads((plugin / "hooks/kit.json").read_bytes())

    def send(self, name, faults=False, **fields):
        event = {"hook_event_name": name, "cwd": str(self.repo), "session_id": "one"}
        event |= {"transcript_path": str(self.repo.parent / "one.jsonl"), **fields}
        output, self.faults = respond(event, str(self.plugin), self.kit)
        assert bool(self.faults) == faults, self.faults
        assert output.get("hookSpecificOutput", {}).get("permissionDecision", "deny") == "deny"
        return output

    def context(self, name, **fields):
        return self.send(name, **fields).get("hookSpecificOutput", {}).get("additionalContext", "")

    def prompt(self, text, **fields):
        return self.context("UserPromptSubmit", prompt=text, **fields)

    def answer(self, text, **fields):
        return self.send("Stop", last_assistant_message=text, **fields)

    def report(self, text, agent_id="a1", agent_type="general-purpose", **fields):
        about = {"agent_id": agent_id, "agent_type": agent_type, **fields}
        return self.send("SubagentStop", last_assistant_message=text, **about)

    def subagent(self, agent_id="a1", **fields):
        return self.context("SubagentStart", agent_id=agent_id, agent_type="Explore", **fields)

    def tool(self, name, asked, got):
        """What the model is shown in place of `got`, if anything, and what it is told."""
        output = self.send("PostToolUse", tool_name=name, tool_input=asked, tool_response=got)
        specific = output.get("hookSpecificOutput", {})
        assert "updatedInput" not in specific
        return specific.get("updatedToolOutput"), specific.get("additionalContext", "")

    def read(self, *paths, tool="Read", **fields):
        for path in paths:
            call = {"tool_name": tool, "tool_input": {"file_path": str(self.repo / path)}}
            self.send("PostToolUse", tool_response={}, **call, **fields)

    def denial(self, name, asked, **fields):
        """Why the call is turned down before it runs, if it is."""
        output = self.send("PreToolUse", tool_name=name, tool_input=asked, **fields)
        return output.get("hookSpecificOutput", {}).get("permissionDecisionReason", "")

    def set(self, text):
        (self.plugin / "ovillo.toml").write_text(text, encoding="utf-8")
