def right(todo, done, findings):
    known = "".join(f"- {finding}\n" for finding in findings)
    earlier = f"Ya leíste {' y '.join(done)}. " if done else ""
    return f"<context>\n{known}</context>\n{earlier}Relevá {' y '.join(todo)}."


def wrong_constant(todo, done, findings):
    return "Continue where you left off."


def wrong_repeats_the_whole_task(todo, done, findings):
    return right([*done, *todo], [], findings)


def wrong_says_nothing_of_what_is_done(todo, done, findings):
    return right(todo, [], findings)


def wrong_forgets_the_findings(todo, done, findings):
    return right(todo, done, [])
