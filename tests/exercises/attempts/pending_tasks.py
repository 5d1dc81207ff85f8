def right(tasks, statuses):
    finished = {task for task, status in statuses.items() if status == "done"}
    return sorted(set(tasks) - finished, key=tasks.index)


def wrong_constant(tasks, statuses):
    return []


def wrong_starts_over(tasks, statuses):
    return tasks


def wrong_trusts_running(tasks, statuses):
    return [task for task in tasks if statuses.get(task, "pending") in ("pending", "failed")]


def wrong_gives_up_on_failures(tasks, statuses):
    return [task for task in tasks if statuses.get(task) not in ("done", "failed")]


def wrong_knows_only_the_manifest(tasks, statuses):
    return [task for task, status in statuses.items() if status != "done"]
