"""The ranking, the goal, the landmarks and the first screen."""

import pytest

from ovillo.repo_map.screen import first_screen
from ovillo.translation import t


def names(found):
    return [name.definition.name for name in found]


def screen(found):
    return "\n".join(first_screen(found))


def test_use_and_export_lift_a_name_and_tests_count_for_little(look):
    files = {
        "shop/__init__.py": "from .b import Offered",
        "shop/a.py": "class Idle: ...\nclass Inner: ...\nclass Busy: ...\nclass _Private: ...",
        "shop/b.py": "from .a import Inner\nclass Offered: ...",
        "tests/fakes.py": "class Fake: ...",
        "vendor/big.py": "class Copied: ...",
    }
    files |= {f"shop/user{n}.py": "from .a import Busy" for n in range(9)}
    files |= {f"tests/test_{n}.py": "from fakes import Fake" for n in range(40)}
    found = look(files)
    assert names(found.central(9)) == ["Busy", "Offered", "Inner", "Idle", "_Private"]
    assert list(found.by_package())[:2] == ["shop", "tests"]


SHOP = {
    "shop/web/websocket.py": "class Protocol: ...\nclass Frame: ...",
    "shop/pay.py": "class Till:\n  def round_refund(self): ...\ndef calcular_comision(): ...",
    "shop/find.py": "def find_turnaround(): ...\nclass WebSocketHandler: ...",
}


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("find why refunds are rounded down", {"round_refund"}),
        ("how do websockets work?", {"WebSocketHandler", "Protocol", "Frame"}),
        ("entender cómo se calculan las comisiones", {"calcular_comision"}),
        ("arreglar `round_refund`.", {"round_refund"}),
        ("ver por qué fallan los reembolsos", set()),
    ],
)
def test_a_goal_in_the_learners_words_finds_its_names(look, goal, expected):
    found = look(SHOP, goal)
    assert set(names(found.near_goal)) == expected
    assert ("No name or path stands out" in screen(found)) == (not expected)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"pyproject.toml": '[project.scripts]\nshop = "a:b"\n[x]\nc = 1'}, ["command shop 2"]),
        ({"setup.py": 'e = {"console_scripts": [\n"shop = a.b:c",\n]}'}, ["command shop 2"]),
        ({"package.json": '{"bin": {\n"shop": "a.js"}, "x": "y"}'}, ["command shop 2"]),
        ({"cmd/main.go": "package main\nfunc main() {}"}, ["main main 2"]),
        ({"A.java": "class A {\n static void main() {} }"}, ["main main 2"]),
        ({"a/.mvn/A.java": "class A { static void main() {} }"}, []),
        ({"app.tsx": "function Main() {}"}, []),
        ({"A.kt": "\nfun main() {}"}, ["main main 2"]),
        ({"A.kt": "fun Command.main(argv: List<String>) {}"}, ["main main 1"]),
        ({"run.py": "x = 1\nif __name__ == '__main__': ..."}, ["script if __name__ 2"]),
        ({"doc.py": '"""\nif __name__ == "__main__":\n"""', "wsgi.py": "class A: ..."}, []),
        ({"examples/a.c": "int main() {}", "tests/a.c": "int main() {}"}, []),
        ({"src/lib.rs": "pub struct A;"}, ["library  0"]),
        ({"src/lib.rs": "pub struct A;", "Dockerfile": "FROM a\nCMD a\nCMD b"}, ["launcher CMD 2"]),
        ({"Dockerfile": "HEALTHCHECK \\\nCMD curl\nCMD a"}, ["launcher CMD 3"]),
        ({"Procfile": "web: a"}, ["launcher  0"]),
        ({"a/management/commands/bill.py": "\nclass Command: ..."}, ["django class Command 2"]),
        ({"a/management/commands/_base.py": "class Command: ..."}, []),
        (
            {"a/urls.py": "\nurlpatterns = []", "tests/urls.py": "urlpatterns = []"},
            ["routes urlpatterns 2"],
        ),
        ({"config/routes.rb": "Rails.application.routes.draw do\nend"}, ["routes routes.draw 1"]),
        ({"routes/web.php": "<?php\nRoute::get('/', 'home');"}, ["routes Route::get 2"]),
    ],
)
def test_entry_points(look, files, expected):
    points = look(files).code.entry_points
    assert [f"{p.kind} {p.sign} {p.line}" for p in points] == expected
    assert all(p.sign in files[p.path].split("\n")[p.line - 1] for p in points)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"pyproject.toml": "[tool.pytest.ini_options]"}, ["pytest"]),
        ({"package.json": '{"test": "jest"}', "yarn.lock": ""}, ["yarn test"]),
        ({"package.json": '{"test": "echo no tests"}'}, []),
        ({"Makefile": "check: lint"}, []),
        ({"a.sln": "Tests", "b.sln": ""}, ["dotnet test a.sln"]),
        ({"go.mod": "module a", "Makefile": "test:\n\tgo test"}, ["go test ./...", "make test"]),
        ({"a/Cargo.toml": "[package]", "b/pom.xml": "<project", "b/MyTest.java": ""}, ["mvn test"]),
    ],
)
def test_the_command_that_runs_the_tests(look, files, expected):
    assert list(look(files).code.runners) == expected


def test_a_file_named_like_a_test_is_source_if_the_product_imports_it(look):
    files = {"shop/tests.py": "def test_odd(): ...", "till/tests.py": "def test_sum(): ..."}
    files |= {"tests/seed.py": "SEED = 1", "shop/a.py": "from . import tests\nimport tests.seed"}
    found = look(files)
    assert (names(found.central(9)), found.code.tests) == (
        ["test_odd"],
        ["tests/", "till/tests.py"],
    )


def test_the_private_function_that_works_on_the_goal_comes_before_a_busy_namesake(look):
    steps = "".join(f"  refund{n} = round(refund)\n" for n in range(9))
    files = {"a.py": f"def _work_out_refund(refund):\n{steps}class RefundInput: ..."}
    files |= {f"user{n}.py": "from a import RefundInput" for n in range(30)}
    found = look(files, "find why refunds are rounded down")
    assert names(found.near_goal) == ["_work_out_refund", "RefundInput"]


def test_the_fullest_test_folder_comes_first(look):
    files = dict.fromkeys(["cart_test.go", "web/spec/a.rb", "web/spec/unit/b.rb", "web/c.rb"], "")
    assert look(files).code.tests == ["web/spec/", "cart_test.go"]


def test_the_first_screen_of_a_large_repo_fits_and_has_every_part(look, language):
    body = "".join(f"class Seat{{0}}_{n}: ...\n" for n in range(9))
    files = {f"p{n}/m.py": f"import p{n // 2}.m\n{body.format(n)}" for n in range(30)}
    files |= {"run.py": "def main(): ...", "tests/test_m.py": "", "tox.ini": "[testenv]"}
    shown = screen(look(files, "seat 7"))
    assert shown.count("\n") + 1 == 48
    headings = ("goal", "central", "dependencies", "entry_points", "tests")
    assert [line for line in shown.split("\n") if line.startswith("#")] == [
        t(f"overview.{heading}") for heading in headings
    ]
    assert all(fact in shown for fact in ("→ `p0`", "run.py:1", "`tests/`", "`tox`"))


def test_names_that_get_no_line_share_the_last_one(look):
    found = look({"a.py": "".join(f"class Seat{n}: ...\n" for n in range(99))})
    *whole, last = (line for line in first_screen(found) if "`Seat" in line)
    after = range(len(whole), len(whole) + 12)
    assert last == "- Next in rank: " + ", ".join(f"`Seat{n}`" for n in after)


def test_code_ranks_above_the_file_that_declares_its_types(look):
    files = {"package.json": "{}", "index.d.ts": "export class Cart {}", "a.js": "class Cart {}"}
    assert [name.path for name in look(files).central(9)] == ["a.js"]


def test_in_a_flat_repo_the_graph_is_between_files(look):
    files = {"a.c": '#include "b.h"\n', "b.c": '#include "b.h"\n', "b.h": "int b;\n"}
    assert look(files).graph() == {"a.c": {"b.*": 1}, "b.*": {}}


def test_in_c_plus_plus_a_count_is_only_of_the_word(look):
    files = {"find.hpp": "inline int find() {}", "a.cpp": "int a = ranges::find();"}
    files |= {"b.py": "class Cart: ...", "c.py": "from b import Cart"}
    shown = screen(look(files))
    assert all(t(f"overview.{key}", count=1) in shown for key in ("spelled_in", "named_in"))


def test_a_function_of_an_inner_object_is_no_method_of_the_outer(look):
    found = look({"a.ts": "export const client = { ping() {}, user: { login: () => 1 } }"})
    assert [found.methods(name) for name in found.central(9)] == [["ping"]]


def test_a_method_of_a_class_that_was_not_understood_is_not_called_a_function(look):
    found = look({"a.h": "struct Env : public Base {\n  int size() { return 1; }\n};\n"})
    assert [x.definition.name for x in found.importance if x.definition.kind == "function"] == []
