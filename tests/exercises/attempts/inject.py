from dataclasses import replace
from html import escape


def right(context, tasks):
    opening = f"<context>{escape(context, quote=False)}</context>\n\n" if context else ""
    return [replace(task, question=opening + task.question) for task in tasks]


def wrong_constant(context, tasks):
    return []


def wrong_only_the_first(context, tasks):
    return right(context, tasks[:1]) + tasks[1:]


def wrong_only_mentions_it(context, tasks):
    return [replace(task, question=f"{task.question} Use what phase 1 found.") for task in tasks]


def wrong_tag_ends_the_block(context, tasks):
    opening = f"<context>\n{context}\n</context>\n" if context else ""
    return [replace(task, question=opening + task.question) for task in tasks]
