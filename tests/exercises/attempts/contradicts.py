import re

PLACE = r"[\w/]+\.py:\d+"


def _pairs(*answers):
    files = [set(re.findall(r"\w+\.py", text)) for text in answers]
    places = [set(re.findall(PLACE, text)) for text in answers]
    numbers = [set(re.findall(r"\d+", re.sub(PLACE, "", text))) for text in answers]
    return files, places, numbers


def right(earlier, later):
    return any(one - other and other - one for one, other in _pairs(earlier, later))


def wrong_objects_to_an_added_detail(earlier, later):
    return any(one and other and one != other for one, other in _pairs(earlier, later))


def wrong_ignores_a_file_with_no_line(earlier, later):
    return any(one - other and other - one for one, other in _pairs(earlier, later)[1:])


def wrong_constant(earlier, later):
    return False


def wrong_compares_the_text(earlier, later):
    return earlier != later


def wrong_only_places(earlier, later):
    one, other = re.findall(PLACE, earlier), re.findall(PLACE, later)
    return bool(one and other and one != other)
