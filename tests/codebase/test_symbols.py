import ast

from ovillo.codebase.symbols import Symbol, symbols
from ovillo.syntax import parse_python

SOURCE = '''\f
AÑO: str = "mañana"  # a comment
LOW = HIGH = -1_000
RATES = {
    "a": 1,
}
TOTAL = LOW + 1
PATTERN = "\\d"
DECLARED: int
lower = 1

@decorated
class Hold:
    """Keeps a seat.

    For a while."""
    INNER = 1

async def expire(): ...
'''


def test_top_level_definitions_are_found(make_repo, recwarn):
    assert symbols(make_repo({"a.py": SOURCE, "a.txt": "B = 1"})) == [
        Symbol("AÑO", "constant", "a.py", 2, 2, '"mañana"', ""),
        Symbol("LOW", "constant", "a.py", 3, 3, "-1_000", ""),
        Symbol("HIGH", "constant", "a.py", 3, 3, "-1_000", ""),
        Symbol("RATES", "constant", "a.py", 4, 6, None, ""),
        Symbol("TOTAL", "constant", "a.py", 7, 7, None, ""),
        Symbol("PATTERN", "constant", "a.py", 8, 8, '"\\d"', ""),
        Symbol("Hold", "class", "a.py", 13, 17, None, "Keeps a seat."),
        Symbol("expire", "function", "a.py", 19, 19, None, ""),
    ]
    assert not recwarn


def test_files_that_do_not_parse_are_passed_over(untidy, make_repo):
    make_repo({"empty.py": "", "deep.py": "X = " + "(" * 5_000})
    python = {path: text for path, text in untidy.texts().items() if path.endswith(".py")}
    unparsed = [path for path, text in python.items() if parse_python(text) is None]
    assert unparsed == ["deep.py", "facturación vieja/cobros.py"]
    assert [symbol.name for symbol in symbols(untidy)] == ["HOLD_MINUTES", "hold_expiry"]


def test_only_an_edited_file_is_parsed_again(untidy, monkeypatch):
    repo, parsed, parse = untidy.scratch(), [], ast.parse
    symbols(repo)
    repo.write("rates.py", "EDITED_ONCE = 45")
    with monkeypatch.context() as patch:
        patch.setattr(ast, "parse", lambda text: parsed.append(text) or parse(text))
        assert [symbol.value for symbol in symbols(repo)] == ["45"]
    assert parsed == ["EDITED_ONCE = 45"]
