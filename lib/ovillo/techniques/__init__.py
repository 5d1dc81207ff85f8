"""Seven ways to keep an agent from losing the thread in a large code base.

`search`, `citations`, `subagents`, `phases`, `notes`, `compaction` and `recovery` are one each.
They share `findings`, `files`, `outline`, `reading` and `words`. Copy this folder into a project of
your own, under any name: it needs only Python. Where a function needs a model or a file's lines,
you hand it a function. Each prompt is a constant, and you may pass another.
"""
