from ovillo.agent.findings import Summary


def right(summaries):
    ranked = [(rank, f) for summary in summaries for rank, f in enumerate(summary.findings)]
    findings = dict.fromkeys(f for _, f in sorted(ranked, key=lambda pair: pair[0]))
    questions = dict.fromkeys(q for summary in summaries for q in summary.open_questions)
    return Summary(list(findings), list(questions), sum(s.left_out for s in summaries))


def wrong_constant(summaries):
    return Summary()


def wrong_one_after_another(summaries):
    return Summary(tuple(dict.fromkeys(f for summary in summaries for f in summary.findings)))


def wrong_one_value_a_name(summaries):
    merged = Summary.merge(summaries)
    by_name = {finding.citation.symbol: finding for finding in merged.findings}
    return Summary(tuple(by_name.values()), merged.open_questions, merged.left_out)


def wrong_only_findings(summaries):
    return Summary(Summary.merge(summaries).findings)
