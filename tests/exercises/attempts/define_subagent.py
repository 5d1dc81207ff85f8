def right(job, summary, tools):
    parts = [f"<summary>{summary}</summary>"] if summary else []
    prompt = "\n\n".join([*parts, job, "Cite path:line."])
    safe = sorted({"Glob", "Grep", "Read"} & set(tools))
    return {"prompt": prompt, "tools": safe, "description": job}


def wrong_constant(job, summary, tools):
    return {"description": "Explores.", "prompt": "Explore.", "tools": ["Read", "Grep", "Glob"]}


def wrong_assumes_it_inherits(job, summary, tools):
    return {**right(job, summary, tools), "prompt": job}


def wrong_drops_only_known_dangers(job, summary, tools):
    kept = [name for name in tools if name not in ("Agent", "Bash", "Edit", "Write")]
    return {**right(job, summary, tools), "tools": kept}


def wrong_always_tags(job, summary, tools):
    return {**right(job, summary, tools), "prompt": f"{job}<summary>{summary}</summary>"}
