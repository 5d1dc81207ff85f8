"""Quick tests of each part of explorer.py, for what an audit cannot see. They send no request.

python test_explorer.py
"""

import asyncio
import json
import os
import sys
import tempfile
import unittest
from collections.abc import AsyncIterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import AsyncMock, patch

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKError, ResultMessage, SystemMessage

import explorer
from explorer import MAX_LINES, Unfinished
from techniques.findings import Summary
from techniques.reading import Folder
from techniques.recovery import Manifest
from techniques.subagents import Task

REPORT = {"findings": [{"claim": "`FEE = 3`", "path": "shop.py", "line": 1}]}
RESULT = ResultMessage("success", 1, 1, False, 1, "id", total_cost_usd=0.25)
FOUND = Summary.parse("- `FEE = 3` (shop.py:1)")
TASK = Task("shop", "Survey the shop.")


class Parts(unittest.IsolatedAsyncioTestCase):
    def setUp(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "shop.py").write_text("FEE = 3\n")
        self.code = Folder(folder)
        self.manifest = Manifest(folder / "state", {TASK.id: "unchanged"})
        self.result = replace(RESULT, structured_output=REPORT)  # how a conversation will end
        self.options: list[ClaudeAgentOptions] = []  # of each conversation
        self.enterContext(patch.multiple(explorer, query=self.query, PAUSE_SECONDS=0))
        explorer.spent.clear()

    async def query(self, *, prompt: str, options: ClaudeAgentOptions) -> AsyncIterator[object]:
        self.options.append(options)
        yield SystemMessage("init", {})
        yield self.result

    def replace(self, name: str, side_effect: Any) -> AsyncMock:
        """Put a stand-in where explorer.py has this name, until the test ends."""
        return self.enterContext(patch.object(explorer, name, AsyncMock(side_effect=side_effect)))

    async def capped(self, tool: str, **arguments: object) -> Any:
        output = await explorer.cap({"tool_name": tool, "tool_input": arguments}, None, {})
        return output["hookSpecificOutput"]["updatedInput"]

    async def test_converse_asks_for_a_report_within_two_limits(self) -> None:
        self.assertIn("FEE = 3", str(await explorer.converse(self.code, "What is the fee?")))
        [options] = self.options
        wanted = {"type": "json_schema", "schema": explorer.Report.model_json_schema()}
        self.assertEqual(options.output_format, wanted)
        self.assertEqual(options.max_turns, explorer.MAX_TURNS)
        self.assertEqual(options.max_budget_usd, explorer.TASK_USD)
        self.assertEqual(explorer.spent, [0.25])

    async def test_converse_spends_only_what_the_run_has_left(self) -> None:
        explorer.spent.append(explorer.MAX_USD - 0.125)
        await explorer.converse(self.code, "What is the fee?")
        self.assertEqual(self.options[0].max_budget_usd, 0.125)
        with self.assertRaises(Unfinished):
            await explorer.converse(self.code, "And again?")

    async def test_converse_raises_after_an_error_or_with_no_report(self) -> None:
        for result in (replace(self.result, is_error=True), RESULT):
            self.result = result
            with self.assertRaises(Unfinished):
                await explorer.converse(self.code, "What is the fee?")
        self.assertEqual(explorer.spent, [0.25, 0.25], "a failed conversation is paid for too")

    async def test_cap_sets_a_limit_that_is_missing_and_keeps_the_other_arguments(self) -> None:
        read, grep = (
            await self.capped("Read", file_path="a"),
            await self.capped("Grep", pattern="b"),
        )
        self.assertEqual(read, {"file_path": "a", "limit": MAX_LINES})
        self.assertEqual(grep, {"pattern": "b", "head_limit": MAX_LINES})

    async def test_cap_lowers_a_limit_that_is_high_or_0_and_keeps_a_low_one(self) -> None:
        limits = [(await self.capped("Grep", head_limit=n))["head_limit"] for n in (9_999, 0, 5)]
        self.assertEqual(limits, [MAX_LINES, MAX_LINES, 5])

    async def test_delegate_runs_at_once_tasks_at_a_time(self) -> None:
        running, peaks = set[str](), list[int]()

        async def attempt(code: Folder, manifest: Manifest, task: Task) -> str:
            running.add(task.id)
            peaks.append(len(running))
            await asyncio.sleep(0.05)
            running.remove(task.id)
            return task.question

        self.replace("attempt", attempt)
        tasks = [Task(f"id {n}", f"brief {n}") for n in range(explorer.AT_ONCE + 2)]
        outcomes = await explorer.delegate(self.code, self.manifest, tasks)
        self.assertEqual(outcomes.get("id 0"), "brief 0")
        self.assertEqual(max(peaks), explorer.AT_ONCE, "the most that ran at the same time")

    async def test_attempt_tries_again_and_saves_the_report(self) -> None:
        converse = self.replace("converse", [ClaudeSDKError("overloaded"), FOUND])
        reports = [await explorer.attempt(self.code, self.manifest, TASK) for _ in range(2)]
        self.assertEqual(reports, [FOUND, FOUND])
        self.assertEqual(converse.call_count, 2)

    async def test_attempt_gives_none_when_no_tries_are_left(self) -> None:
        converse = self.replace("converse", [Unfinished("no report")] * explorer.ATTEMPTS)
        self.assertIsNone(await explorer.attempt(self.code, self.manifest, TASK))
        self.assertEqual(converse.call_count, explorer.ATTEMPTS)
        self.assertIsNone(self.manifest.work(TASK.id))

    def test_leash_runs_watch_on_this_process(self) -> None:
        """Claude Code says nothing of settings that it cannot use."""
        hook = json.loads(explorer.leash())["hooks"]["PostToolBatch"][0]["hooks"][0]
        self.assertEqual((hook["type"], hook["command"]), ("command", sys.executable))
        self.assertEqual(hook["args"][:2], ["-c", explorer.WATCH])
        self.assertEqual(hook["args"][2:], [str(os.getpid())])


if __name__ == "__main__":
    unittest.main()
