"""The same survey, with the model as coordinator: it decides which subagents to start.

python by_model.py REPO STATE
"""

import asyncio
import sys
from dataclasses import replace
from pathlib import Path

from claude_agent_sdk import AgentDefinition, ResultMessage, query

from explorer import MAX_TURNS, MAX_USD, options
from techniques.reading import Folder

JOB = "Surveys one package. Gives each constant a line, with its value and (path:line)."
ORDER = "Survey each folder in `packages/` with a `surveyor` subagent. Say where they disagree."


async def coordinate(code: Folder) -> None:
    looking = ["Read", "Grep", "Glob"]
    team = replace(
        options(code),
        tools=[*looking, "Agent"],
        agents={"surveyor": AgentDefinition(JOB, JOB, tools=looking, maxTurns=MAX_TURNS)},
        max_turns=MAX_TURNS,
        max_budget_usd=MAX_USD,
    )
    team.env["CLAUDE_CODE_DISABLE_BACKGROUND_TASKS"] = "1"  # or it would not wait for the reports
    async for message in query(prompt=ORDER, options=team):
        if isinstance(message, ResultMessage):
            print(message.result)


if __name__ == "__main__":
    asyncio.run(coordinate(Folder(Path(sys.argv[1]))))
