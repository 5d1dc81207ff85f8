"""Seven ways to keep an agent from losing the thread in a large code base.

| File | Technique |
|---|---|
| `search` | Keep tool output small, and say what was left out |
| `citations` | No claim about code without a place that bears it out |
| `subagents` | Read in another window, and bring back only a checked report |
| `phases` | Start the next phase with what the last one found |
| `notes` | Keep findings in a file, and consult it before each question |
| `compaction` | Make room in a full window, and say what must survive |
| `recovery` | Make a crash cost only the work that was under way |

They share `findings`, `files`, `outline`, `reading` and `words`. Copy this folder into a project of
your own, under any name: it needs only Python. Where a function needs a model or a file's lines,
you hand it a function. Each prompt is a constant, and you may pass another.
"""
