def right(hits, max_hits):
    text = ""
    for index, hit in enumerate(hits):
        if index == max_hits:
            return text + f"... {len(hits) - index} more, of {len(hits)}"
        text += ":".join([hit.path, str(hit.line), hit.text[:160]]) + "\n"
    return text


def _shown(hits):
    return "\n".join(f"{hit.path}:{hit.line}:{hit.text[:160]}" for hit in hits)


def wrong_constant(hits, max_hits):
    return "[3 more]"


def wrong_silent(hits, max_hits):
    return _shown(hits[:max_hits])


def wrong_no_cap(hits, max_hits):
    return _shown(hits)


def wrong_counts_them_all(hits, max_hits):
    return _shown(hits[:max_hits]) + f"\n[{len(hits)} more]" * (len(hits) > max_hits)


def wrong_notice_at_the_cap(hits, max_hits):
    return _shown(hits[:max_hits]) + f"\n[{len(hits) - max_hits} more]" * (len(hits) >= max_hits)


def wrong_long_lines(hits, max_hits):
    notice = [f"[{len(hits) - max_hits} more]"] * (len(hits) > max_hits)
    return "\n".join([*map(str, hits[:max_hits]), *notice])
