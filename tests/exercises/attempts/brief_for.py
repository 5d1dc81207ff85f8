def right(question, wanted, max_tokens):
    rules = [f"Focus: {wanted}", "Cite file:line", f"Limit: {max_tokens} tokens"]
    return "You work alone.\n" + question + "\n- " + "\n- ".join(rules)


def wrong_constant(question, wanted, max_tokens):
    return "Survey `packages/berth`. I need constants and their values, path and line, 200 tokens."


def wrong_only_the_question(question, wanted, max_tokens):
    return question


def wrong_not_what_for(question, wanted, max_tokens):
    return f"{question} Give path and line, in {max_tokens} tokens."


def wrong_no_size(question, wanted, max_tokens):
    return f"{question} I need {wanted}, with path and line. Be brief."


def wrong_no_citations(question, wanted, max_tokens):
    return f"{question} I need {wanted}, in {max_tokens} tokens."


def wrong_another_job_first(question, wanted, max_tokens):
    return f"List the tests. {question} I need {wanted}, path and line, in {max_tokens} tokens."
