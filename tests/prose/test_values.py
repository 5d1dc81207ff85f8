import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.prose.values import agrees, assigned, stated


@pytest.mark.parametrize(
    ("claim", "value"),
    [
        ("`FEE = 23`", "23"),
        ("`FEE=23`", "23"),
        ("`FEE: int = 23`", "23"),
        ("`const FEE = 23;`", "23"),
        ("`Rates.FEE = [1, 2]`", "[1, 2]"),
        ("`FEE: 23`", "23"),
        ("`#define FEE 23`", "23"),
        ("`FEE` = 23", "23"),
        ("FEE = 23", "23"),
        ("`FEE` is 23.", "23"),
        ("**`FEE`** is set to **23**", "23"),
        ("`FEE` (a.py) is now `'a b'`", "'a b'"),
        ("`FEE` defaults to True", "True"),
        ("`FEE` vale 1.935 centavos", "1.935"),
        ("| `FEE` | `23` |", "23"),
        ("The `FEE` constant is defined as 23", "23"),
        ("a.py sets `FEE` to 23", "23"),
        ('`"FEE": 23`', "23"),
        ("`FEE`: 3 callers", None),
        ("when `FEE` is 0", None),
        ("`FEE: int`", None),
        ("`FEE == 23`", None),
        ("`OLD_FEE = 23`", None),
        ("`FEE` is `u32`", None),
        ("`FEE` is 1 of 3", None),
        ("`FEE` is 2 lines below", None),
        ("`FEE` is 2 or 3", None),
        ("`FEE` should be 45", None),
        ("`FEE` is not 45", None),
    ],
)
def test_the_value_that_a_claim_gives(claim, value):
    assert [each.text for each in stated(claim, "FEE")] == ([value] if value else [])


@pytest.mark.parametrize(
    ("claim", "code", "verdict"),
    [
        ("`X = 1000`", "1_000", True),
        ("`X = 255`", "0xFFu", True),
        ("`X = 86400`", "24 * 60 * 60", True),
        ("`X = 'a'`", '"a"', True),
        ("`X = true`", "True", True),
        ("`X = [1, 2]`", "[\n  1,  # one\n  2,\n]", True),
        ("`X = 30`", "Duration::from_secs(30)", True),
        ("`X = FAST`", "Mode.FAST", True),
        ("`X` is 1,935", "1935", True),
        ("`X` vale 1.935", "1935", True),
        ("`X` vale 0,21", "0.21", True),
        ("`X` is 21%", "0.21", True),
        ("`X` is 30 seconds", "30000", True),
        ("`X` is 5 MB", "5 * 1024 * 1024", True),
        ("`X = 80`", "int(os.getenv('PORT', '80'))", True),
        ("`X = 81`", "process.env.PORT || 80", False),
        ("`X` is 'ab'", "'a'", False),
        ("`X = 2`", "23", False),
        ("`X = 23`", "-23", False),
        ("`X = 1.935`", "1935", False),
        ("`X = 24`", "24 * 60", False),
        ("`X = 10000000001`", "10000000000", False),
        ("`X = 18446744073709551615`", "18446744073709551614", False),
        ("`X = 'a b'`", "'ab'", False),
        ("`X = 23`", "'twenty'", False),
        ("`X = [1, 2]`", "[1, 2, 3]", False),
        ("`X = 45`", "Duration::from_secs(30)", False),
        ("`X = Mode.FAST`", "Mode.SLOW", False),
        ("`X = timedelta(days=3)`", "timedelta(days=4)", False),
        ("`X` is False", "True", False),
        ("`X` is 31 seconds", "30000", False),
        ("`X` is 644", "0o644", True),
        ("`X = 6`", "5 as const", False),
        ("`X = {`", "{1: 2}", None),
        ("`X = 1, 2`", "1", None),
        ("`X = 46`", "BASE * 2", None),
        ("`X = 2`", "BASE * 2", None),
        ("`X = 1024`", "1 << 10", None),
        ("`X = [1, ...]`", "[1, 2, 3]", None),
        ("`X` is 3 items long", "[7, 8, 9]", None),
    ],
)
def test_a_value_is_compared_by_what_it_means(claim, code, verdict):
    (said,) = stated(claim, "X")
    assert agrees(said, code, "X") is verdict


def test_a_name_that_gives_its_unit_is_held_to_it():
    (said,) = stated("`HOLD_MINUTES` is 60 minutes", "HOLD_MINUTES")
    assert agrees(said, "1", "HOLD_MINUTES") is False


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("fee = 23  # was 45", "23"),
        ("def f(fee: int = 23, other=1):", "23"),
        ('  "fee": [1, 2],', "[1, 2]"),
        ("fee := f(1); other := 2", "f(1)"),
        ("'fee' => 23,", "23"),
        ("fee = [", None),
        ("other, fee = 1, 2", None),
        ("old_fee = 23", None),
    ],
)
def test_the_value_that_a_line_gives(line, value):
    assert list(assigned(line, "fee")) == ([value] if value else [])


PIECES = st.lists(st.sampled_from([*"()[]-*,.'\"_# 019ex", "0x", "1e999", "True"]), max_size=8)


@given(PIECES.map("".join), PIECES.map("".join))
def test_any_value_agrees_with_itself_and_none_is_an_error(one, other):
    for said in stated(f"`X = {one}`, and `X` is {one}", "X"):
        assert agrees(said, said.text, "X") is True
        assert agrees(said, other, "X") in (True, False, None)
