from ovillo.agent.findings import Summary, confirmed


def right(repo, reply, max_tokens):
    parsed = Summary.parse(reply)
    findings = list(confirmed(repo, parsed.findings))
    summary = Summary(findings, parsed.open_questions, parsed.left_out)
    while summary.tokens > max_tokens:
        summary = Summary(summary.findings[:-1], parsed.open_questions, summary.left_out + 1)
    return summary


def wrong_constant(repo, reply, max_tokens):
    return Summary()


def wrong_trusts_the_citations(repo, reply, max_tokens):
    return Summary.parse(reply).within(max_tokens)


def wrong_only_the_file(repo, reply, max_tokens):
    parsed = Summary.parse(reply)
    findings = tuple(f for f in parsed.findings if f.citation.path in repo.files())
    return Summary(findings, parsed.open_questions).within(max_tokens)


def wrong_trusts_the_size(repo, reply, max_tokens):
    parsed = Summary.parse(reply)
    return Summary(confirmed(repo, parsed.findings), parsed.open_questions)


def wrong_cuts_silently(repo, reply, max_tokens):
    parsed = Summary.parse(reply)
    cut = Summary(confirmed(repo, parsed.findings), parsed.open_questions).within(max_tokens)
    return Summary(cut.findings, cut.open_questions)
