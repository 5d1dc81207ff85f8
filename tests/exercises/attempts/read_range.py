def right(lines, start, end, max_lines):
    numbered = [f"{n}\t{text}" for n, text in enumerate(lines, 1) if start <= n <= end]
    return "\n".join(numbered[:max_lines])


def wrong_constant(lines, start, end, max_lines):
    return "1\ta = 10"


def wrong_counts_from_zero(lines, start, end, max_lines):
    return "\n".join([f"{n}\t{x}" for n, x in enumerate(lines) if start <= n <= end][:max_lines])


def wrong_no_cap(lines, start, end, max_lines):
    return "\n".join(f"{n}\t{x}" for n, x in enumerate(lines, 1) if start <= n <= end)


def wrong_trusts_the_start(lines, start, end, max_lines):
    return "\n".join(f"{n}\t{x}" for n, x in enumerate(lines[start - 1 : end][:max_lines], start))
