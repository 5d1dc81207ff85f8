def right(stop_reason, steps, max_steps):
    if steps >= max_steps:
        return False
    return stop_reason in {"tool_use"}


def wrong_constant(stop_reason, steps, max_steps):
    return True


def wrong_one_step_too_many(stop_reason, steps, max_steps):
    return stop_reason == "tool_use" and steps <= max_steps


def wrong_stops_only_on_an_answer(stop_reason, steps, max_steps):
    return stop_reason != "end_turn" and steps < max_steps


def wrong_no_limit(stop_reason, steps, max_steps):
    return stop_reason == "tool_use"


def wrong_lists_the_reasons_to_stop(stop_reason, steps, max_steps):
    return stop_reason not in ("end_turn", "max_tokens", "refusal") and steps < max_steps
