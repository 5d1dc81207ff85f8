from ovillo import lab


def right(window):
    brief = lab.Subagents(
        max_tokens=250, write_brief=lambda question, size: f"{question} Constants."
    )
    return lab.Design(lab.Tools(), [brief, lab.CitationCheck()], lab.Recovery(brief))


def wrong_constant(window):
    return lab.Design()


def wrong_a_list_of_parts(window):
    return [lab.Compaction(), lab.Notes()]
