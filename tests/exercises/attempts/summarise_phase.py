def ranked(findings, topic):
    on_topic = [f for f in findings if topic.casefold() in f.claim.casefold()]
    return list(dict.fromkeys(on_topic + findings))


def right(findings, topic, max_tokens):
    kept = []
    for finding in ranked(findings, topic):
        if sum(f.tokens for f in [*kept, finding]) <= max_tokens:
            kept.append(finding)
    return "".join(f"{finding}\n" for finding in kept)


def wrong_constant(findings, topic, max_tokens):
    return "We explored the tests and found useful helpers."


def wrong_no_budget(findings, topic, max_tokens):
    return "\n".join(f"- {finding}" for finding in ranked(findings, topic))


def wrong_cuts_mid_line(findings, topic, max_tokens):
    return wrong_no_budget(findings, topic, max_tokens)[: max_tokens * 3]


def wrong_first_come(findings, topic, max_tokens):
    return right(findings, "", max_tokens)


def wrong_always_helpers(findings, topic, max_tokens):
    return right(findings, "helper", max_tokens)
