import re

HEDGE = re.compile(
    "typical|usual|probabl|likely|common|suele|habitual|normalmente|típic", re.IGNORECASE
)


def right(answer):
    if re.search(r"\.py:\d+", answer):
        return False
    return HEDGE.search(answer) is not None


def wrong_constant(answer):
    return True


def wrong_any_hedge(answer):
    return bool(HEDGE.search(answer))


def wrong_anything_uncited(answer):
    return not re.search(r"\.py:\d+", answer)


def wrong_a_file_is_a_citation(answer):
    return bool(HEDGE.search(answer)) and ".py" not in answer


def wrong_never_looks_for_a_hedge(answer):
    honest = "not find" in answer or "encontr" in answer
    return ".py:" not in answer and not honest
