def right(repo, finding):
    place = finding.citation
    if place.path not in repo.texts():
        return "missing_file"
    numbered = dict(enumerate(repo.lines(place.path), 1))
    cited = [numbered.get(n) for n in range(place.start, place.end + 1)]
    if None in cited:
        return "out_of_range"
    padded = [f" {line} " for line in cited]
    quotes = finding.claim.split("`")[1::2]
    return "ok" if all(any(f" {q} " in line for line in padded) for q in quotes) else "mismatch"


def wrong_by_substring(repo, finding):
    status, place = right(repo, finding), finding.citation
    if status != "mismatch":
        return status
    code = "\n".join(repo.lines(place.path)[place.start - 1 : place.end])
    return "ok" if all(quote in code for quote in finding.claim.split("`")[1::2]) else status


def wrong_constant(repo, finding):
    return "ok"


def wrong_only_the_range(repo, finding):
    status = right(repo, finding)
    return "ok" if status == "mismatch" else status


def wrong_anywhere_in_the_file(repo, finding):
    status = right(repo, finding)
    if status == "mismatch" and finding.claim.strip("`") in repo.text(finding.citation.path):
        return "ok"
    return status


def wrong_only_the_first_line(repo, finding):
    status, place = right(repo, finding), finding.citation
    if status == "ok" and finding.claim.strip("`") != repo.lines(place.path)[place.start - 1]:
        return "mismatch"
    return status
