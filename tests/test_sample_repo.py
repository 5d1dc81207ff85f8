"""The sample repo has the shape that the lessons rely on, and its answer key is true."""

import ast
import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from fnmatch import fnmatch
from pathlib import Path

import pytest
import yaml

from tools.sample_repo.generate import SEED, SUMMARY_MODULES, generate

ROOT = Path(__file__).parents[1]
REPO = ROOT / "sample_repo"
KEY = yaml.safe_load((ROOT / "lib/ovillo/comparison/answer_key.yaml").read_text(encoding="utf-8"))
HABITS = ("test_*.py", "*_test.py", "check_*.py")

TEXTS = {
    path.relative_to(REPO).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(REPO.rglob("*.py"))
}
TREES = {path: ast.parse(text) for path, text in TEXTS.items()}
TESTS = [path for path in TEXTS if "/tests/" in path]
SOURCES = [path for path in TEXTS if path.startswith("packages/") and path not in TESTS]
PACKAGES = sorted(path.parent.name for path in REPO.glob("packages/*/__init__.py"))


def top_level(kind):
    """Each name defined at the top of a source file, with every (path, node) that defines it."""
    found = defaultdict(list)
    for path in SOURCES:
        for node in TREES[path].body:
            if isinstance(node, kind):
                name = ast.unparse(node.targets[0]) if kind is ast.Assign else node.name
                found[name].append((path, node))
    return dict(found)


CLASSES = top_level(ast.ClassDef)
FUNCTIONS = top_level(ast.FunctionDef)
CONSTANTS = {name: places for name, places in top_level(ast.Assign).items() if name.isupper()}
SYMBOLS = CLASSES | FUNCTIONS | CONSTANTS


def only(name):
    (place,) = SYMBOLS[name]
    return place


def package_of(path):
    return path.split("/")[1]


def module_of(path):
    return path.removeprefix("packages/").removesuffix(".py").replace("/", ".")


def imported_by(path):
    return {
        (node.module, alias.name)
        for node in TREES[path].body
        if isinstance(node, ast.ImportFrom) and node.lineno == node.end_lineno
        for alias in node.names
    }


def inside(function, kind):
    return [node for line in function.body for node in ast.walk(line) if isinstance(node, kind)]


def called_by(name):
    calls = inside(only(name)[1], ast.Call)
    return {ast.unparse(call.func) for call in calls} & FUNCTIONS.keys()


def dispatched_by(name):
    literals = {node.value for node in inside(only(name)[1], ast.Constant)}
    return {
        target
        for target, [(_, node)] in FUNCTIONS.items()
        if any(decorator.args[0].value in literals for decorator in node.decorator_list)
    }


def functions_on(flow):
    return {name for hop in KEY["flows"][flow]["hops"] for name in hop}


def python(*arguments):
    command = [sys.executable, *arguments]
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)


def printed_by(code):
    """Run code in a child, with only the standard library and the packages to import from."""
    setup = f"import json, sys; sys.path.insert(0, {str(REPO / 'packages')!r})\n"
    done = python("-I", "-S", "-B", "-c", setup + code)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_repo_is_large():
    lines = [line for text in TEXTS.values() for line in text.splitlines()]
    assert len(PACKAGES) == 40
    assert len(TEXTS) >= 400
    assert 20_000 <= len(lines) <= 24_000
    assert sum(KEY["featured"]["broad_word"] in line for line in lines) >= 2000


def test_each_package_fits_one_subagent():
    for package in PACKAGES:
        paths = [path for path in SOURCES if package_of(path) == package]
        classes, constants = (
            sum(path in paths for places in kind.values() for path, _ in places)
            for kind in (CLASSES, CONSTANTS)
        )
        assert len(paths) <= 16, package
        assert sum(len(TEXTS[path]) for path in paths) <= 42_000, package
        assert 4 <= classes <= 12, package
        assert 1 <= constants <= 10, package


def test_some_core_files_are_long():
    core = [path for path in SOURCES if package_of(path) in KEY["core_packages"]]
    assert sum(150 <= TEXTS[path].count("\n") <= 300 for path in core) >= 4


def test_every_module_imports_and_none_shadows_the_standard_library():
    assert not sys.stdlib_module_names.intersection(PACKAGES)
    modules = [module_of(path).removesuffix(".__init__") for path in SOURCES]
    code = f"for name in {modules}: __import__(name)\nprint(json.dumps(list(sys.modules)))"
    assert set(modules) <= set(printed_by(code))


def test_regenerating_reproduces_the_committed_files():
    committed = {
        path.removeprefix("packages/"): TEXTS[path]
        for path in SOURCES + TESTS
        if package_of(path) not in KEY["core_packages"]
    }
    assert generate() == committed
    assert generate(SEED + 1) != committed


def test_every_generated_package_runs_on_a_booking():
    code = "from notifications.preview_data import canned_booking\nsizes = []\n"
    for path in SOURCES:
        if Path(path).stem in SUMMARY_MODULES:
            name = f"{package_of(path)}_{Path(path).stem}"
            code += f"from {module_of(path)} import {name}\n"
            code += f"sizes.append(len({name}(canned_booking())))\n"
    sizes = printed_by(code + "print(json.dumps(sizes))")
    assert len(sizes) == 30
    assert min(sizes) >= 8


def test_the_readme_names_the_core():
    readme = (REPO / "README.md").read_text(encoding="utf-8")
    assert [name for name in PACKAGES if f"`{name}`" in readme] == KEY["core_packages"]


def test_every_class_and_function_has_a_docstring_of_its_own():
    docstrings = Counter(
        ast.get_docstring(node) for places in (CLASSES | FUNCTIONS).values() for _, node in places
    )
    assert None not in docstrings
    assert [text for text, count in docstrings.items() if count > 1 or "\n" in text] == []


def test_constants_are_one_line_literals_that_cannot_be_guessed():
    for name, places in CONSTANTS.items():
        for _, node in places:
            assert node.lineno == node.end_lineno, name
            assert ast.literal_eval(node.value) not in (10, 15, 24, 30, 48, 60, 100, 1000), name


def test_only_a_few_dead_classes_share_a_name():
    assert [name for name, places in FUNCTIONS.items() if len(places) > 1] == []
    copied = {name: places for name, places in CLASSES.items() if len(places) > 1}
    assert 3 <= len(copied) <= 6
    imports = set().union(*map(imported_by, TEXTS))
    for name, places in copied.items():
        assert sorted((module_of(path), name) in imports for path, _ in places) == [False, True]


def test_look_alikes_and_featured_names_are_defined_once_in_the_core():
    for family in KEY["look_alikes"]:
        for name in family:
            assert family[0] in name
            assert package_of(only(name)[0]) in KEY["core_packages"]
    featured, plain_names = KEY["featured"], [family[0] for family in KEY["look_alikes"]]
    assert featured["class"] in CLASSES.keys() & plain_names
    assert featured["constant"] in plain_names
    assert isinstance(only(featured["constant"])[1].value.value, int)


def test_symbols_range_from_rare_to_everywhere():
    files = Counter(word for text in TEXTS.values() for word in set(re.findall(r"\w+", text)))
    for low, high in [(3, 3), (9, 14), (30, len(TEXTS))]:
        assert any(low <= files[name] <= high for name in SYMBOLS), (low, high)


def test_open_questions_are_spread_around():
    todos = [(path, todo) for path in TEXTS for todo in re.findall("# TODO: .*", TEXTS[path])]
    assert len({package_of(path) for path, _ in todos}) >= 12
    assert all(todo.endswith("?") for _, todo in todos)


@pytest.mark.parametrize("flow", KEY["flows"])
def test_a_flow_lists_its_whole_call_graph(flow):
    hops, waiting = set(), [KEY["flows"][flow]["entry"]]
    while waiting:
        caller = waiting.pop()
        for callee in called_by(caller) | dispatched_by(caller):
            hops.add((caller, callee))
            waiting.append(callee)
    assert sorted(hops) == sorted(map(tuple, KEY["flows"][flow]["hops"]))
    assert len(functions_on(flow)) <= 14


@pytest.mark.parametrize("flow", KEY["flows"])
def test_a_flow_can_be_followed_by_text_search(flow):
    for name in functions_on(flow):
        path, node = only(name)
        assert node.end_lineno - node.lineno < 30
        assert sum(text.count(f"def {name}(") for text in TEXTS.values()) == 1
        for callee in called_by(name):
            home, _ = only(callee)
            assert home == path or (module_of(home), callee) in imported_by(path)


def test_the_refund_flow_crosses_packages_and_the_registry():
    names = functions_on("refund")
    assert 8 <= len(names) <= 11
    assert len({package_of(only(name)[0]) for name in names}) >= 6
    (target,) = (target for name in names for target in dispatched_by(name))
    path, node = only(target)
    literal = f'"{KEY["flows"]["refund"]["registry_key"]}"'
    assert literal in TEXTS[path].splitlines()[node.lineno - 2]
    assert sum(TEXTS[path].count(literal) for path in SOURCES) == 2


def test_exactly_one_constant_is_in_dispute():
    repeated = {name: places for name, places in CONSTANTS.items() if len(places) > 1}
    assert len(repeated) in (4, 5)
    for name, [(first, one), (second, other)] in repeated.items():
        assert package_of(first) != package_of(second)
        assert (one.value.value != other.value.value) == (name == KEY["bug"]["constant"])


def test_both_sides_of_the_dispute_are_on_the_refund_flow():
    bug = KEY["bug"]
    readers = [
        path
        for path, node in map(only, functions_on("refund"))
        if any(name.id == bug["constant"] for name in inside(node, ast.Name))
    ]
    assert sorted(readers) == [path for path, _ in CONSTANTS[bug["constant"]]] == bug["paths"]
    assert set(bug["symptom"]) == {"en", "es"}


def refund(hours_before, patch=""):
    """Book, then cancel: what the traveller is told, gets back, and leaves on the books."""
    return printed_by(f"""
from bookings.checkout import place_booking
from inventory.seats import seats_sold
from ledger.journal import general_journal
from notifications.preview_data import *
from refunds.service import process_refund_request
{patch}
booking = place_booking(canned_traveller(), canned_leg(), FareFamily.CLASICA, "4111111111111111")
hour = booking.leg.departure_hour - {hours_before}
receipt = process_refund_request(RefundRequest(booking.locator, hour, "web"))
print(json.dumps(dict(
    told=receipt.kind.value,
    lost=1 - receipt.amount.cents / booking.payment.amount.cents,
    status=booking.status.value,
    seats=seats_sold.total(),
    entries=len(general_journal.for_booking(booking.locator)),
)))
""")


def test_a_booking_can_be_made_and_refunded():
    outcome = refund(hours_before=400)
    assert outcome.pop("lost") < 0.1
    assert outcome == {"told": "on time", "status": "refunded", "seats": 0, "entries": 2}


def test_the_bug_shows_its_symptom_until_the_constants_agree():
    name = KEY["bug"]["constant"]
    values = [node.value.value for _, node in CONSTANTS[name]]
    between = sum(values) // 2
    outcome = refund(between)
    assert outcome["told"] == "on time"
    assert outcome["lost"] > 1 / 3
    modules = [module_of(path) for path in KEY["bug"]["paths"]]
    for value in values:
        patch = f"for module in {modules}: sys.modules[module].{name} = {value}"
        mended = refund(between, patch)
        assert (mended["told"] == "late") == (mended["lost"] > 1 / 3)


def test_the_helpers_are_hidden_yet_used_by_tests_of_every_package():
    path = KEY["test_helpers"]["path"]
    assert not re.search("test|helper|fixture|factory", path)
    users = [user for user in TEXTS if module_of(path) in dict(imported_by(user))]
    assert set(users) <= set(TESTS)
    used, total = (Counter(map(package_of, paths)) for paths in (users, TESTS))
    assert [name for name in PACKAGES if not 0 < total[name] <= 3 * used[name]] == []


def test_the_untested_functions_run_on_what_the_helpers_build():
    helpers = KEY["test_helpers"]
    assert [name for name in FUNCTIONS if only(name)[0] == helpers["path"]] == helpers["names"]
    builders = {only(name)[1].returns.id: name for name in helpers["names"]}
    for built in builders:
        assert "dataclass" in ast.unparse(only(built)[1].decorator_list[0])
    assert len({package_of(only(name)[0]) for name in KEY["untested"]}) == 4
    for name in KEY["untested"]:
        path, node = only(name)
        assert [user for user, text in TEXTS.items() if name in text] == [path]
        arguments = ", ".join(f"{builders[arg.annotation.id]}()" for arg in node.args.args)
        returned = printed_by(
            f"from {module_of(helpers['path'])} import *\n"
            f"from {module_of(path)} import {name}\n"
            f"print(json.dumps({name}({arguments})))"
        )
        assert type(returned).__name__ == node.returns.id


def test_its_own_tests_all_run_and_pass_the_same_way_twice():
    first, second = (python(REPO / "run_tests.py") for _ in range(2))
    cases = sum(TEXTS[path].count("    def test_") for path in TESTS)
    assert (first.returncode, first.stderr) == (0, "")
    assert first.stdout.endswith(f"Ran {cases} tests\nOK\n")
    assert first.stdout == second.stdout
    assert all(any(fnmatch(Path(path).name, habit) for path in TESTS) for habit in HABITS)
    assert list(REPO.rglob("__pycache__")) == []


def test_the_runner_takes_package_names():
    output = python(REPO / "run_tests.py", "refunds", "ledger").stdout
    assert set(re.findall(r"--- packages/(\w+)", output)) == {"refunds", "ledger"}
    refused = python(REPO / "run_tests.py", "refnds")
    assert (refused.returncode, refused.stderr) == (2, "no such package: refnds\n")
