def right(tokens, window, mid_question):
    full = tokens / window
    return full > 0.85 or (full > 0.5 and not mid_question)


def wrong_constant(tokens, window, mid_question):
    return False


def wrong_never_in_mid_question(tokens, window, mid_question):
    return tokens > window / 2 and not mid_question


def wrong_one_window(tokens, window, mid_question):
    return tokens > (27_200 if mid_question else 16_000)


def wrong_too_early_in_mid_question(tokens, window, mid_question):
    return tokens > (0.84 if mid_question else 0.5) * window


def wrong_too_late_at_a_pause(tokens, window, mid_question):
    return tokens > (0.85 if mid_question else 0.51) * window
