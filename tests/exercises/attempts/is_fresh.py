def right(read, lines):
    return [line.strip() for line in lines[read.line - 1 : read.line]] == [read.text.strip()]


def wrong_constant(read, lines):
    return True


def wrong_by_age(read, lines):
    return read.age == 0


def wrong_anywhere_in_the_file(read, lines):
    return read.text.strip() in [line.strip() for line in lines]


def wrong_assumes_the_line_exists(read, lines):
    return lines[read.line - 1].strip() == read.text.strip()
