from itertools import pairwise, takewhile


def right(sizes, limit):
    growths = [after - before for before, after in pairwise(sizes)]
    return {
        at + 1: growth * len(list(takewhile(lambda later: later >= 0, growths[at:])))
        for at, growth in enumerate(growths)
        if growth >= limit
    }


def wrong_constant(sizes, limit):
    return {}


def wrong_carried_to_the_end(sizes, limit):
    growths = enumerate((after - before for before, after in pairwise(sizes)), 1)
    return {step: growth * (len(sizes) - step) for step, growth in growths if growth >= limit}


def wrong_counts_it_once(sizes, limit):
    growths = enumerate((after - before for before, after in pairwise(sizes)), 1)
    return {step: growth for step, growth in growths if growth >= limit}


def wrong_counts_steps_from_zero(sizes, limit):
    return {step - 1: cost for step, cost in right(sizes, limit).items()}


def wrong_wraps_round(sizes, limit):
    wraps = sizes[0] - sizes[-1] >= limit
    return right(sizes, limit) | ({0: sizes[0] - sizes[-1]} if wraps else {})


def wrong_misses_the_limit(sizes, limit):
    return right(sizes, limit + 1)
