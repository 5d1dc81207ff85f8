def changed(arguments, **more):
    output = {"hookEventName": "PreToolUse", "updatedInput": arguments, **more}
    return {"hookSpecificOutput": output}


async def right(data, tool_use_id, context):
    if 0 < data["tool_input"].get("head_limit", 0) <= 20:
        return {}
    data["tool_input"]["head_limit"] = 20
    return changed(data["tool_input"])


async def wrong_constant(data, tool_use_id, context):
    return changed({"head_limit": 20})


async def wrong_raises_a_small_limit(data, tool_use_id, context):
    return changed({**data["tool_input"], "head_limit": 20})


async def wrong_zero_is_small(data, tool_use_id, context):
    asked = data["tool_input"]
    return changed({**asked, "head_limit": min(asked.get("head_limit", 20), 20)})


async def wrong_only_changes_its_own_copy(data, tool_use_id, context):
    data["tool_input"]["head_limit"] = min(data["tool_input"].get("head_limit") or 20, 20)
    return {}


async def wrong_also_approves(data, tool_use_id, context):
    limit = min(data["tool_input"].get("head_limit") or 20, 20)
    return changed({**data["tool_input"], "head_limit": limit}, permissionDecision="allow")
