from itertools import combinations


def _symptoms(turns, window, excuses_rereads=True):
    for a, b in combinations(turns, 2):
        roles, again = (a.agent == "main", b.agent == "main"), a.question == b.question
        if roles == (False, False) and again:
            yield 1, "manifest"
        if roles == (True, False) and set(a.calls) & set(b.calls):
            yield 2, "phase_summary"
        if all(roles) and again and a.answer != b.answer and not (b.calls and excuses_rereads):
            yield 3, "subagents"  # as good a remedy for this as notes
    if any(2 * turn.peak_tokens > window for turn in turns if turn.agent == "main"):
        yield 4, "subagents"


def right(turns, window):
    return min(_symptoms(turns, window), default=(5, "none"))[1]


def wrong_constant(turns, window):
    return "none"


def wrong_last_symptom(turns, window):
    return max(_symptoms(turns, window), default=(5, "none"))[1]


def wrong_blames_a_reread(turns, window):
    return min(_symptoms(turns, window, excuses_rereads=False), default=(5, "none"))[1]


def wrong_any_full_window(turns, window):
    return "subagents" if any(t.peak_tokens > 0.9 * window for t in turns) else right(turns, window)


def wrong_any_repeated_question(turns, window):
    repeated = len({turn.question for turn in turns}) < len(turns)
    return "manifest" if repeated else right(turns, window)
