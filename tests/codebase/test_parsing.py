"""The parser, on a small file in each language. `a.b kind 3-5 = 7` is b, owned by a."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovillo.codebase.parsing import definitions, parse

SOURCES = {
    "a.py": (
        '''\
"""Año 🧶.
class Ghost: is prose, and so is
except this."""
import os, shop.cart as cart
LOW = HIGH = -1_000  # both
RATES: dict = {
    "a": 1,
}
@frozen
class Hold:
    limit = 3
    async def expire(self):
        left = self.minutes = 2
        def _inner(): ...
Hold.limit = 4
a, b = 1, 2
PAIR = 1, 2
''',
        """LOW constant 5-5 = -1_000; HIGH constant 5-5 = -1_000; RATES constant 6-8 = { "a": 1, };
        Hold class 9-14; Hold.limit field 11-11 = 3; Hold.expire method 12-14;
        -expire._inner function 14-14; PAIR constant 17-17 = 1, 2""",
    ),
    "a.js": (
        """\
const fs = require('fs');
export const LIMIT = 3, add = (a) => { const b = a; };
export default class Cart {
  size = 0;
  #count() {}
}
res.send = function send(body) {};
Cart.prototype.empty = function () {};
module.exports = function create() {};
exports.load = () => 1;
(function () { var hidden = 1; function wrapped() {} })();
// class Old {}
module.exports = class Till { open() {} };
export const $cart = 1, _shared = 2;
""",
        """LIMIT constant 2-2 = 3; add function 2-2; Cart class 3-6; Cart.size field 4-4 = 0;
        -Cart.count method 5-5; res.send method 7-7; Cart.empty method 8-8; create function 9-9;
        load function 10-10; wrapped function 11-11; Till class 13-13; Till.open method 13-13;
        $cart constant 14-14 = 1; _shared constant 14-14 = 2""",
    ),
    "a.ts": (
        """\
export interface Priced { price(): number }
export type Id = string;
enum Mode { Fast = 2 }
export function map<T>(x: T): T;
export abstract class Cart<T> {
  private static readonly MAX = 9;
  add = (item: T) => {};
}
""",
        """Priced interface 1-1; Priced.price method 1-1; Id type 2-2; Mode enum 3-3;
        Mode.Fast constant 3-3 = 2; map function 4-4; Cart class 5-8; -Cart.MAX constant 6-6 = 9;
        Cart.add method 7-7""",
    ),
    "a.tsx": ("export const Row = () => <b>class Ghost</b>;\n", "Row function 1-1"),
    "a.go": (
        """\
package shop
const (
	Limit = 3
	Low, High = 1, 2
)
type Cart[T any] struct {
	size int
}
type Priced interface { Price() int }
func (c *Cart[T]) Add() {
	var left = 1
}
func open() {}
var Near, Far = ends()
""",
        """Limit constant 3-3 = 3; Low constant 4-4 = 1; Cart struct 6-8; -Cart.size field 7-7;
        Priced interface 9-9; Priced.Price method 9-9; Cart.Add method 10-12;
        -open function 13-13; Near variable 14-14""",
    ),
    "A.java": (
        """\
package com.shop;
@Entity
public class Cart {
  private static final int limit = 3;
  int size;
  public Cart() { int left = 1; }
  enum Mode { FAST }
}
""",
        """Cart class 2-8; -Cart.limit constant 4-4 = 3; Cart.size field 5-5; Cart.Cart method 6-6;
        -Cart.Mode enum 7-7; Mode.FAST constant 7-7""",
    ),
    "a.kt": (
        """\
package com.shop
const val Limit: Int = 3
interface Priced
class Cart(val size: Int) {
  private fun add() {
    val left = 1
  }
  companion object {
    fun empty() = Cart(0)
  }
}
object Till
fun String.toCart() = Cart(1)
""",
        """Limit constant 2-2 = 3; Priced interface 3-3; Cart class 4-11; -Cart.add method 5-7;
        Cart.empty method 9-9; Till object 12-12; toCart function 13-13""",
    ),
    "A.cs": (
        """\
namespace Shop.Till {
  [Serializable]
  public class Cart {
    public const int Limit = 3;
    public int Size { get; set; } = 1;
    private void Add<T>() { var left = 1; }
  }
  interface IPriced {}
}
""",
        """Cart class 2-7; Cart.Limit constant 4-4 = 3; Cart.Size field 5-5 = 1;
        -Cart.Add method 6-6; -IPriced interface 8-8""",
    ),
    "a.rs": (
        """\
pub const LIMIT: u32 = 3;
pub struct Cart<T> { size: T }
impl<T> Priced for Cart<T> {
    fn price(&self) { let left = 1; }
}
pub(crate) trait Priced { fn price(&self); }
macro_rules! cart { () => {} }
mod tests { fn adds() {} }
""",
        """LIMIT constant 1-1 = 3; Cart struct 2-2; -Cart.size field 2-2; -Cart.price method 4-4;
        -Priced trait 6-6; -Priced.price method 6-6; cart macro 7-7; -tests module 8-8;
        -tests.adds function 8-8""",
    ),
    "a.c": (
        """\
#define LIMIT 3 // seats
#define TWICE(x) (2 * (x))
typedef struct cart { int size; } cart_t;
static const int low = 1;
int declared(void);
SHOP_API char *
cart_name(struct cart *c) {
  int left = 1;
}
typedef void (*on_add)(int);
typedef struct {
  int size;
} till_t;
""",
        """LIMIT constant 1-1 = 3; TWICE macro 2-2; cart_t type 3-3; cart struct 3-3;
        cart.size field 3-3; -low constant 4-4 = 1; cart_name function 6-9; on_add type 10-10;
        till_t type 11-13; till_t.size field 12-12""",
    ),
    "a.h": (
        """\
namespace shop {
template <typename T>
class SHOP_EXPORT Cart : public Base {
  virtual Item* Add(int n) = 0;
  static constexpr int kLimit = 3;
};
void Cart<T>::Empty() {}
TEST(Cart, Adds) { int left = 1; }
}
""",
        """Cart class 2-6; Cart.Add method 4-4; -Cart.kLimit constant 5-5 = 3;
        Cart.Empty method 7-7""",
    ),
    "a.rb": (
        """\
module Shop
  LIMIT = 3
  class Till::Cart < Base
    def empty?
      left = LIMIT
    end
    def self.open; end
  end
end
""",
        """Shop module 1-9; Shop.LIMIT constant 2-2 = 3; Till.Cart class 3-8;
        Cart.empty? method 4-6; Cart.open method 7-7""",
    ),
    "a.php": (
        """\
<p>class Ghost</p><?php
namespace Shop\\Till;
final class Cart {
  const LIMIT = 3;
  private $size = 0;
  public function add() { $left = 1; }
}
function open() {}
""",
        """Cart class 3-7; Cart.LIMIT constant 4-4 = 3; -Cart.size field 5-5 = 0;
        Cart.add method 6-6; open function 8-8""",
    ),
}


def described(d):
    """A minus marks what is not public."""
    name = "-" * (not d.public) + f"{d.owner}.{d.name}".lstrip(".")
    value = f" = {d.value}" if d.value else ""
    return " ".join(f"{name} {d.kind} {d.start}-{d.end}{value}".split())


@pytest.mark.parametrize("path", SOURCES)
def test_definitions_have_a_kind_an_owner_an_extent_and_a_value(path):
    source, expected = SOURCES[path]
    found = definitions(path, source)
    assert list(map(described, found)) == [" ".join(each.split()) for each in expected.split(";")]
    assert all(d.name in source.split("\n")[d.line - 1] for d in found)
    assert not parse(path, source).damaged


@pytest.mark.parametrize("path", SOURCES)
def test_the_code_is_the_text_without_its_prose(path):
    source = SOURCES[path][0]
    code = parse(path, source).code
    assert all(kept in (character, " ") for kept, character in zip(code, source, strict=True))
    assert code.count("\n") == source.count("\n")
    assert "Ghost" not in code


def test_a_kotlin_comment_after_an_import_is_neither_code_nor_part_of_the_import():
    parsed = parse("a.kt", "import shop.Till\n\n/**\n * Not a Ghost.\n */\nclass Cart\n")
    assert "Ghost" not in parsed.code + "".join(parsed.imports)


def test_a_method_of_an_object_passed_as_an_argument_is_local():
    (found,) = definitions("a.js", "Object.defineProperty(exports, 'Cart', { get() {} });")
    assert found.local


def test_an_error_costs_only_its_own_part():
    source = "def before():\n    print 'two'\n\nx = = ) ?\n\nclass After:\n    pass\n"
    assert parse("a.py", source).damaged
    assert {"before", "After"} <= {d.name for d in definitions("a.py", source)}


def test_cpp_that_only_looks_like_a_function_is_none():
    source = """\
class LOCKABLE Mutex {
  SHOP_MEMBERS(Mutex)
};
inline Source::operator bool() const { return true; }
SHOP_INLINE_VARIABLE struct full_t {} full;
template <class T> struct traits<T,
    std::size_t> {};
#define SHOP_API __declspec(dllexport)
"""
    found = {(d.name, d.kind, d.line) for d in definitions("a.hpp", source)}
    assert {("Mutex", "class", 1), ("traits", "struct", 6)} <= found
    assert {kind for _, kind, _ in found}.isdisjoint({"function", "macro"})


def test_another_language_is_told_from_an_empty_file():
    assert (parse("a.cob", "class A"), definitions("a.cob", "class A")) == (None, ())
    assert parse("a.py", "").definitions == ()


@pytest.mark.parametrize("path", ["a.py", "a.js", "a.c"])
def test_deep_nesting_is_no_trouble(path):
    assert parse(path, "X = " + "(" * 5_000).damaged


JUNK = st.lists(st.sampled_from("\n\f\u2028 ñ🧶(){}<>\"'`#/*\\:;=x"), max_size=5).map("".join)


@given(st.sampled_from(sorted(SOURCES)), st.integers(0, 400), st.integers(0, 40), JUNK)
def test_in_damaged_code_every_name_is_still_on_its_line(path, at, cut, junk):
    source = SOURCES[path][0][:at] + junk + SOURCES[path][0][at + cut :]
    lines = source.split("\n")
    for found in definitions(path, source):
        assert found.start <= found.line <= found.end <= len(lines)
        assert found.name in lines[found.line - 1]


def test_the_parser_is_loaded_only_when_it_is_needed():
    program = "import sys, ovillo.codebase.parsing; sys.exit('ast_grep_py' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
