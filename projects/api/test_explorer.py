"""Quick tests of each part of explorer.py, for what an audit cannot see. They send no request.

python test_explorer.py
"""

import copy
import tempfile
import threading
import time
import unittest
from pathlib import Path
from typing import Any
from unittest.mock import Mock, patch

from anthropic import APIConnectionError
from anthropic.types import Message

import explorer
from explorer import Unfinished
from techniques import citations, notes
from techniques.findings import Summary, count_tokens
from techniques.reading import Folder
from techniques.recovery import Manifest
from techniques.subagents import Task

TRUE = {"claim": "`FEE = 3`", "path": "shop.py", "line": 1}
FALSE = {"claim": "`TAX = 9`", "path": "shop.py", "line": 2}
FOUND = Summary.parse("- `FEE = 3` (shop.py:1)")
TASK = Task("shop", "Survey the shop.")
TEXT = {"type": "text", "text": "I have seen enough."}


def call(number: int, tool: str, **arguments: object) -> dict[str, Any]:
    return {"type": "tool_use", "id": f"call_{number}", "name": tool, "input": arguments}


def reply(*blocks: dict[str, Any], **usage: int) -> Message:
    """A reply as the API would give it."""
    fixed = {"id": "msg", "type": "message", "role": "assistant", "model": "scripted"}
    ending = "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn"
    counts = {"input_tokens": 0, "output_tokens": 0} | usage
    return Message.model_validate(
        fixed | {"content": blocks, "stop_reason": ending, "usage": counts}
    )


class Parts(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "shop.py").write_text("FEE = 3\nTAX = 5\n")
        self.code = Folder(self.folder)
        self.manifest = Manifest(self.folder / "state", {TASK.id: "unchanged"})
        self.replies: list[Message] = []  # what the model will say
        self.requests: list[Any] = []  # the messages of each request
        self.replace("client").messages.create = self.model
        explorer.spent.clear()

    def replace(self, name: str, **behaviour: Any) -> Mock:
        """Put a stand-in where explorer.py has this name, until the test ends."""
        return self.enterContext(patch.object(explorer, name, Mock(**behaviour)))

    def model(self, **request: Any) -> Message:
        self.assertTrue(self.replies, "one request too many")
        self.requests.append(copy.deepcopy(request["messages"]))
        return self.replies.pop(0)

    def accepted(self, *claims: object) -> Summary:
        return explorer.accept(self.code, explorer.Report.model_validate({"findings": claims}))

    def test_read_takes_a_path_and_a_range_of_lines(self) -> None:
        fields = explorer.Read.model_json_schema()["properties"]
        types = {name: field.get("type") for name, field in fields.items()}
        self.assertEqual(types, {"path": "string", "start": "integer", "end": "integer"})

    def test_read_with_no_range_gives_the_whole_file(self) -> None:
        lines = explorer.look(self.code, explorer.Read(path="shop.py"))
        self.assertEqual(lines, ["1\tFEE = 3", "2\tTAX = 5"])
        self.assertGreaterEqual(explorer.Read(path="shop.py").end, 10_000, "a file may be long")

    def test_report_has_findings_and_may_have_open_questions(self) -> None:
        schema = explorer.Report.model_json_schema()
        self.assertEqual(sorted(schema["properties"]), ["findings", "open_questions"])
        self.assertEqual(schema.get("required"), ["findings"])

    def test_report_needs_a_place_for_each_finding(self) -> None:
        self.assertEqual(explorer.Report.model_validate({"findings": [TRUE]}).findings[0].line, 1)
        self.assertRaises(ValueError, explorer.Report.model_validate, {"findings": ["It is 3."]})

    def test_converse_answers_all_the_calls_of_a_reply_in_one_message(self) -> None:
        looking = reply(TEXT, call(1, "ListFiles"), call(2, "Search", text="FEE"))
        self.replies = [looking, reply(call(3, "Report", findings=[TRUE]))]
        self.assertIn("FEE = 3", str(explorer.converse(self.code, "What is the fee?")))
        messages = self.requests[1]
        self.assertEqual([each["role"] for each in messages], ["user", "assistant", "user"])
        self.assertEqual(messages[0]["content"], "What is the fee?")
        self.assertEqual(len(messages[1]["content"]), 3, "keep every block of the reply")
        answered = [result["tool_use_id"] for result in messages[2]["content"]]
        self.assertEqual(answered, ["call_1", "call_2"])

    def test_converse_asks_for_the_report_and_stops_after_max_turns(self) -> None:
        self.replies = [reply(TEXT)] * explorer.MAX_TURNS
        self.assertRaises(Unfinished, explorer.converse, self.code, "What is the fee?")
        self.assertEqual(len(self.requests), explorer.MAX_TURNS)
        self.assertIn("Report", str(self.requests[1][-1]["content"]))

    def test_cap_says_how_many_lines_it_left_out(self) -> None:
        shown = explorer.cap(["x"] * (explorer.MAX_LINES + 37)).splitlines()
        self.assertEqual(len(shown), explorer.MAX_LINES + 1)
        self.assertIn("37", shown[-1])
        self.assertEqual(explorer.cap(["a", "b"]), "a\nb")

    def test_cap_shortens_a_long_line(self) -> None:
        self.assertLess(len(explorer.cap(["x" * 50_000])), 1_000)

    def test_send_adds_the_cost_of_each_reply_to_spent(self) -> None:
        self.replies = [
            reply(TEXT, input_tokens=1_000),
            reply(TEXT, output_tokens=1_000),
            reply(TEXT, cache_creation_input_tokens=1_000),
            reply(TEXT, cache_read_input_tokens=1_000),
        ]
        for _ in range(4):
            explorer.send([])
        price_of_1000 = explorer.USD_PER_MILLION / 1_000
        weights = [round(dollars / price_of_1000, 2) for dollars in explorer.spent]
        self.assertEqual(weights, [1, 5, 1.25, 0.1])

    def test_send_counts_a_reply_that_was_cut_short_and_then_gives_up(self) -> None:
        cut = reply(TEXT, output_tokens=8_000).model_copy(update={"stop_reason": "max_tokens"})
        self.replies = [cut]
        self.assertRaises(Unfinished, explorer.send, [])
        self.assertEqual(len(explorer.spent), 1, "it was paid for all the same")

    def test_send_makes_no_request_once_the_money_is_spent(self) -> None:
        explorer.spent.append(explorer.MAX_USD)
        self.assertRaises(Unfinished, explorer.send, [])

    def test_accept_drops_a_wrong_finding_and_fingerprints_the_rest(self) -> None:
        findings = self.accepted(TRUE, FALSE).findings
        self.assertEqual([finding.citation.symbol for finding in findings], ["FEE"])
        self.assertTrue(findings[0].citation.fingerprint, "it has no fingerprint")

    def test_accept_sends_back_a_report_that_is_mostly_wrong(self) -> None:
        with self.assertRaisesRegex(ValueError, "TAX = 5", msg="show the model the true line"):
            self.accepted(FALSE)

    def test_accept_keeps_a_report_within_its_size(self) -> None:
        wordy = [TRUE | {"claim": f"`FEE = 3`, for reason number {n}"} for n in range(200)]
        self.assertLess(len(self.accepted(*wordy).findings), 100)

    def test_delegate_runs_at_once_tasks_at_a_time(self) -> None:
        lock, running, peaks = threading.Lock(), set[str](), list[int]()

        def attempt(code: Folder, manifest: Manifest, task: Task) -> str:
            with lock:
                running.add(task.id)
                peaks.append(len(running))
            time.sleep(0.3)
            running.remove(task.id)
            return task.question

        self.replace("attempt", side_effect=attempt)
        tasks = [Task(f"id {n}", f"brief {n}") for n in range(explorer.AT_ONCE + 2)]
        outcomes = explorer.delegate(self.code, self.manifest, tasks)
        self.assertEqual(outcomes, {task.id: task.question for task in tasks})
        self.assertEqual(max(peaks), explorer.AT_ONCE, "the most that ran at the same time")

    def test_integration_names_a_package_whose_report_is_none(self) -> None:
        brief = explorer.integration({"shop": FOUND, "bank": None})
        self.assertIn("FEE = 3", brief)
        self.assertIn("bank", brief)

    def test_integration_fits_in_a_window_however_long_the_reports(self) -> None:
        long = {f"p{n}": Summary.parse(f"- {'word ' * 999}(p{n}.py:1)") for n in range(200)}
        self.assertLess(count_tokens(explorer.integration({**long})), 150_000)

    def test_follow_ups_makes_one_task_for_each_different_name(self) -> None:
        found = Summary.parse("- `FEE = 3` (a.py:1)\n- `FEE = 4` (b.py:1)\n- It is odd (c.py:1)")
        self.assertEqual([task.id for task in explorer.follow_ups(found)], ["FEE"])

    def test_answer_keeps_its_report_in_the_notes(self) -> None:
        self.replace("converse", return_value=FOUND)
        notes.write_down(file := self.folder / "NOTES.md", Summary(), self.code.lines)
        self.assertEqual(explorer.answer(self.code, file, "What is the fee?"), FOUND)
        self.assertIn("FEE = 3", file.read_text("utf-8"))

    def test_briefing_keeps_a_note_whose_line_has_only_moved(self) -> None:
        note = citations.stamped(FOUND.findings[0], self.code.lines)
        (self.folder / "shop.py").write_text("TAX = 5\nFEE = 3\n")
        self.assertIn("shop.py:2", explorer.briefing(Folder(self.folder), [note]))

    def test_once_has_one_conversation_for_two_calls(self) -> None:
        converse = self.replace("converse", return_value=FOUND)
        reports = [explorer.once(self.code, self.manifest, TASK) for _ in range(2)]
        self.assertEqual(reports, [FOUND, FOUND])
        self.assertEqual(converse.call_count, 1)

    def test_attempt_gives_none_for_an_unfinished_task_and_saves_nothing(self) -> None:
        self.replace("once", side_effect=Unfinished("no report"))
        self.assertIsNone(explorer.attempt(self.code, self.manifest, TASK))
        self.assertIsNone(self.manifest.work(TASK.id))

    def test_attempt_records_any_error_of_the_api_in_the_manifest(self) -> None:
        self.replace("once", side_effect=APIConnectionError(request=Mock()))
        self.assertIsNone(explorer.attempt(self.code, self.manifest, TASK))
        self.assertEqual(self.manifest.statuses(), {TASK.id: "failed"})


if __name__ == "__main__":
    unittest.main()
