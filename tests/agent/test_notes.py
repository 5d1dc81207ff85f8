import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import ovillo.lab  # noqa: F401 (it registers the views)
from ovillo import runner
from ovillo.agent.findings import Summary, confirmed
from ovillo.agent.notes import Notes
from ovillo.agent.notes_file import NotesFile
from ovillo.agent.subagents import Subagents
from ovillo.cli.main import app_with
from ovillo.codebase.repo import Repo, ScratchRepo
from ovillo.comparison.exploration import new_agent
from ovillo.errors import OvilloError
from ovillo.storage import NewerFormat
from ovillo.techniques.findings import Citation, Finding
from ovillo.techniques.notes import EMPTY, select
from ovillo.techniques.subagents import Task
from ovillo.translation import t
from ovillo.ui.showing import show
from tests.systems import needs_links

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "notes_format_1.md"
RATES = "HOLD_MINUTES = 23\n\n\ndef expiry(start):\n    return start + HOLD_MINUTES\n"


def read(file):
    """Its findings, wherever they stand, and its open questions."""
    found = (finding for each in file.notes() for finding in each.findings)
    return Summary(tuple(dict.fromkeys(found)), Summary.parse(file.text()).open_questions)


def add(file, new):
    Notes(file.path).add(ScratchRepo(Path(), []), new)


def note(name, line=1):
    return Finding(f"`{name}` is here", Citation("rates.py", line, line, name, "1a2b3c4d"))


def question():
    return t("questions.value", name="HOLD_MINUTES")


@pytest.fixture
def repo(tmp_path):
    (tmp_path / "repo").mkdir()
    (tmp_path / "repo" / "rates.py").write_text(RATES, encoding="utf-8")
    return Repo(tmp_path / "repo")


@pytest.fixture
def notes(tmp_path):
    return Notes(tmp_path / "not" / "there yet" / "NOTES.md")


def ask(repo, notes):
    """A new agent's answer, and the tool calls it took."""
    agent = new_agent(parts=[notes], repo=repo)
    return agent.ask(question()), agent.trace.tool_calls()


def test_format_1_still_opens(repo):
    found = read(NotesFile(FORMAT_1))
    assert [(f.citation.symbol, f.citation.start, f.citation.end) for f in found.findings] == [
        ("HOLD_MINUTES", 1, 1),
        ("expiry", 4, 5),
    ]
    assert confirmed(repo, found.findings) == found.findings
    assert found.open_questions == ("¿Quién cobra la comisión?",)


def test_what_is_written_today_is_format_1(repo, notes):
    notes.after_answer(new_agent(repo=repo), question(), "`HOLD_MINUTES = 23` (rates.py:1)")
    written = notes.file.text().split("\n")
    assert "- `HOLD_MINUTES = 23` (rates.py:1@8608ada1)" in written
    assert set(written) <= set(FORMAT_1.read_text(encoding="utf-8").split("\n"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_and_grows_like_a_clean_one(tmp_path, encoding):
    saved, clean = NotesFile(tmp_path / "a.md"), NotesFile(shutil.copy(FORMAT_1, tmp_path / "b.md"))
    saved.path.write_text(clean.text(), encoding=encoding, newline="\r\n")
    for file in (saved, clean):
        add(file, Summary((note("extra"),)))
    assert saved.path.read_bytes() == clean.text().replace("\n", "\r\n").encode(encoding)
    assert read(saved) == read(clean)


@pytest.mark.parametrize(
    ("typed", "added"),
    [
        (
            "La facturación → revisar\n".encode() + b"caf\xe9\n",
            "\n## Open questions\n- ¿Qué?\n".encode(),
        ),
        (b"caf\xe9 \x81", "\n\n## Open questions\n- ¿Qué?\n".encode()),
        (b"one\rtwo\r\nthree\n", "\r## Open questions\r- ¿Qué?\r".encode()),
        ("\ufeffaño\n".encode("utf-16-be"), "\n## Open questions\n- ¿Qué?\n".encode("utf-16-be")),
    ],
)
def test_adding_leaves_every_typed_byte_as_it_was(tmp_path, typed, added):
    file = NotesFile(tmp_path / "NOTES.md")
    file.path.write_bytes(typed)
    file.path.chmod(0o600)
    mode, shown = file.path.stat().st_mode, file.text()
    add(file, Summary(open_questions=("¿Qué?",)))
    assert (file.path.read_bytes(), file.path.stat().st_mode) == (typed + added, mode)
    assert file.text() == shown.removesuffix("\n") + "\n" + "\n## Open questions\n- ¿Qué?\n"
    assert "Ã" not in shown


def test_windows_1252_takes_a_note_that_it_cannot_spell(tmp_path):
    file = NotesFile(tmp_path / "NOTES.md")
    file.path.write_bytes(b"caf\xe9\n")
    add(file, Summary(open_questions=("¿a → b?",)))
    assert file.text() == "café\n\n## Open questions\n- ¿a → b?\n"


@given(st.lists(st.binary(max_size=12) | st.sampled_from([b"## Findings", b"- mine"]), max_size=8))
def test_whatever_the_bytes_they_are_kept_or_the_file_is_refused(tmp_path_factory, lines):
    file, typed = (
        NotesFile(tmp_path_factory.mktemp("notes") / "NOTES.md"),
        b"\n".join([b"#", *lines, b""]),
    )
    file.path.write_bytes(typed)
    try:
        add(file, Summary((note("extra"),)))
    except OvilloError:
        assert b"\0" in typed
        assert file.path.read_bytes() == typed
    else:
        now = iter(file.path.read_bytes())
        assert all(byte in now for byte in typed)
        assert note("extra") in read(file).findings


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"<!-- ovillo notes, format 2 -->\n", NewerFormat),
        (b"PK\x03\x04\x00\x00word/document.xml", OvilloError),
        (b"{\\rtf1 my notes}", OvilloError),
        (b"\xff\xfea\0b", OvilloError),
    ],
)
def test_what_cannot_be_understood_is_refused_and_left_alone(tmp_path, content, refusal):
    file = NotesFile(tmp_path / "NOTES.md")
    file.path.write_bytes(content)
    for attempt in (file.text, lambda: add(file, Summary((note("extra"),)))):
        with pytest.raises(refusal, match=r"NOTES\.md"):
            attempt()
    assert file.path.read_bytes() == content


def test_a_path_that_cannot_be_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path / "file" / "NOTES.md", tmp_path):
        with pytest.raises(OvilloError, match=path.name):
            add(NotesFile(path), Summary((note("extra"),)))


@needs_links
def test_a_linked_file_stays_linked(tmp_path):
    (tmp_path / "link.md").symlink_to(shutil.copy(FORMAT_1, tmp_path / "real.md"))
    add(NotesFile(tmp_path / "link.md"), Summary((note("extra"),)))
    assert note("extra") in read(NotesFile(tmp_path / "real.md")).findings


def test_a_new_process_answers_from_the_file(repo, notes):
    def next_day(repo, notes, question):
        agent = new_agent(parts=[notes], repo=repo)
        return agent.ask(question), agent.trace.tool_calls()

    answer, calls = ask(repo, notes)
    assert calls > 0
    assert runner.run(next_day, repo, notes, question()) == (answer, 0)


def test_only_a_new_session_is_told_the_open_questions(repo, notes):
    add(notes.file, Summary(open_questions=("Who pays?",)))
    agent = new_agent(parts=[notes], repo=repo)
    assert "Who pays?" in notes.before_question(agent, question())
    assert "= 23" in agent.ask(question())
    assert "Who pays?" not in notes.before_question(agent, question())


def test_a_stale_note_is_reread_and_struck_out_with_a_persons_words(repo, notes, language):
    ask(repo, notes)
    edited = notes.file.text().replace("23` (", "23`, says legal (")
    notes.file.path.write_text(edited, encoding="utf-8")
    (repo.root / "rates.py").write_text(RATES.replace("23", "45"), encoding="utf-8")

    answer, calls = ask(repo, notes)

    assert "= 45" in answer
    assert calls > 0
    assert "- ~~`HOLD_MINUTES = 23`, says legal" in notes.file.text()
    assert [f.claim for f in read(notes.file).findings] == ["`HOLD_MINUTES = 45`"]
    checked = CliRunner().invoke(app_with(), ["cite", str(notes.path), "--repo", str(repo.root)])
    assert checked.exit_code == 0


def test_a_note_follows_lines_that_only_moved(repo, notes):
    ask(repo, notes)
    (repo.root / "rates.py").write_text("# Frozen.\n\n" + RATES, encoding="utf-8")
    assert ask(repo, notes) == ("`HOLD_MINUTES = 23` (rates.py:3).", 0)
    assert [f.citation.start for f in read(notes.file).findings] == [3]
    assert "~~" not in notes.file.text()


def by_hand(notes, line, where="## Findings\n"):
    text = (notes.file.text() or EMPTY).replace(where, f"{where}{line}\n")
    notes.file.path.parent.mkdir(parents=True, exist_ok=True)
    notes.file.path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize("where", ["## Findings\n", "## Open questions\n"])
@pytest.mark.parametrize(
    "line",
    [
        "- `HOLD_MINUTES` vale 23 (rates.py:1)",
        "* HOLD_MINUTES is 23, see line 1 of rates.py",
        "- `HOLD_MINUTES` (rates.py:1) is 23, by order of Legal",
    ],
)
def test_a_true_note_in_a_persons_words_reaches_the_request(repo, notes, line, where, caplog):
    by_hand(notes, line, where)
    given = notes.before_question(new_agent(repo=repo), question())
    (finding,) = Summary.parse(given).findings
    assert (str(finding.citation), "23" in finding.claim) == ("rates.py:1", True)
    assert given.endswith("\n  rates.py:1:HOLD_MINUTES = 23\n</notes>") and not caplog.text


def test_a_note_on_a_line_inside_a_function_is_used_and_never_struck_out(repo, notes):
    by_hand(notes, line := "- `expiry` adds the hold to the start (rates.py:5)")
    agent = new_agent(parts=[notes], repo=repo)
    assert line in notes.before_question(agent, "Where is `expiry`?")
    notes.after_answer(agent, "Where is `expiry`?", "`expiry` is a function (rates.py:4)")
    assert line in notes.file.text().split("\n")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("- `HOLD_MINUTES` is set by Legal", "It has no citation"),
        ("`HOLD_MINUTES` is set by Legal", "It has no citation"),
        ("- `HOLD_MINUTES = 23` (rates.py:90)", "last line is 5"),
        (f"- `HOLD_MINUTES` {'matters ' * 400}(rates.py:1)", "max_tokens=800"),
    ],
    ids=lambda text: text[:40],
)
def test_a_note_that_is_left_out_is_explained_and_kept(repo, notes, caplog, line, why):
    by_hand(notes, line)
    given = notes.before_question(new_agent(repo=repo), question())
    assert "HOLD_MINUTES" not in given
    assert "changed" not in given + caplog.text
    assert "line 5 of NOTES.md" in caplog.text
    assert why in caplog.text
    assert "23" in ask(repo, notes)[0]
    assert line in notes.file.text().split("\n")


def test_a_cited_line_among_the_open_questions_is_a_note_unless_it_asks(repo, notes):
    typed = ["Is `expiry` used (rates.py:4)?", "Whether it rounds", "`expiry` adds (rates.py:5)"]
    by_hand(notes, "\n".join(f"- {line}" for line in typed), "## Open questions\n")
    assert [note.text for note in notes.file.notes()] == typed[2:]
    assert read(notes.file).open_questions == tuple(typed)


@pytest.mark.parametrize(
    "claim", ["La reserva dura 23 minutos", "A hold lasts 45 minutes (`HOLD_MINUTES`)"]
)
def test_a_note_comes_with_its_line_and_never_with_a_tick(repo, notes, claim):
    by_hand(notes, f"- {claim} (rates.py:1)")
    given = notes.before_question(new_agent(repo=repo), question())
    assert given == f"<notes>\n- {claim} (rates.py:1)\n  rates.py:1:HOLD_MINUTES = 23\n</notes>"
    shown = str(show(notes, repo))
    assert "HOLD_MINUTES = 23" in shown and "✓" not in shown


def test_the_file_holds_a_notes_line_and_does_not_take_it_for_a_note(repo, notes):
    for _ in range(2):
        notes.after_answer(new_agent(repo=repo), question(), "`expiry` adds the hold (rates.py:5)")
    assert notes.file.text().count("\n  >     return start + HOLD_MINUTES\n") == 1
    assert [f.claim for f in read(notes.file).findings] == ["`expiry` adds the hold"]


def test_no_secret_is_written_down(repo, notes):
    (repo.root / "db.py").write_text("DB_PASSWORD = 'tr0ub4dor'\n", encoding="utf-8")
    said = [
        "`DB_PASSWORD = 'tr0ub4dor'` (db.py:1)",
        "`DB_PASSWORD` is set here (db.py:1)",
        "Open questions:\n- Who uses postgres://app:tr0ub4dor@db/shop?",
    ]
    notes.after_answer(new_agent(repo=repo), question(), "\n".join(said))
    assert len(read(notes.file).findings) == 2
    assert "tr0ub4dor" not in notes.file.text() and "db.py:1@" not in notes.file.text()


def test_nobody_is_told_of_a_note_that_has_nothing_to_do_with_the_question(repo, notes, caplog):
    by_hand(notes, "- Billing goes first")
    ask(repo, notes)
    assert caplog.text == ""


def test_nor_of_one_on_a_name_that_only_shares_words_with_the_one_asked(repo, notes, caplog):
    by_hand(notes, "- `LONGEST_HOLD_MINUTES_EVER` is Legal's")
    notes.after_answer(new_agent(repo=repo), question(), "`HOLD_MINUTES = 23` (rates.py:1)")
    assert "HOLD_MINUTES = 23" in notes.before_question(new_agent(repo=repo), question())
    assert caplog.text == ""


@pytest.mark.parametrize("bullet", ["* ", "1. ", "", "- [ ] "])
def test_striking_out_only_adds_its_marks(repo, notes, bullet):
    typed = f"{bullet}~~`HOLD_MINUTES` fijó el plazo (rates.py:1@0badc0de)~~  \r\n".encode("cp1252")
    notes.file.path.parent.mkdir(parents=True)
    notes.file.path.write_bytes(typed.replace(b"~~", b""))
    assert notes.before_question(new_agent(repo=repo), question()) == t("agent.stale_note")
    ask(repo, notes)
    assert notes.file.path.read_bytes().startswith(typed)


def test_a_hook_can_import_the_notes_and_the_checker_cheaply():
    heavy = "{'anthropic', 'IPython', 'ipywidgets', 'pydantic', 'ast_grep_py'}"
    code = (
        "import sys, ovillo.agent.notes, ovillo.agent.citations, ovillo.codebase.proofreading;"
        f"print(sorted({heavy} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_a_claim_that_the_code_does_not_bear_out_is_not_written(repo, notes):
    said = "`HOLD_MINUTES = 30` (rates.py:1)\n`expiry` (gone.py:4)\nIt is probably fine."
    notes.after_answer(new_agent(repo=repo), question(), said)
    assert read(notes.file) == Summary()


def test_select_takes_the_name_and_not_its_look_alike():
    wanted = note("HOLD")
    assert select([note("HOLD_V1"), wanted, note("FEE")], "What is `HOLD`?", 100) == [wanted]


@pytest.mark.parametrize(
    ("asked", "wanted"),
    [
        ("How long does a fare hold last in `checkout`?", ["FARE_HOLD_MINUTES"]),
        ("Does `pay` respect the fare hold?", ["pay", "FARE_HOLD_MINUTES"]),
        ("¿Cuál es el límite del voucher?", ["VoucherLimit"]),
        ("What is the value of `SEAT_MINUTES`?", []),
        ("Write a poem about the sea", []),
    ],
)
def test_select_goes_by_quoted_names_and_then_by_rare_words(asked, wanted):
    every = [note(name) for name in ("FARE_HOLD_MINUTES", "VoucherLimit", "pay", "fare_rules")]
    assert select(every, asked, 800) == [note(name) for name in wanted]


def test_forty_subagents_writing_at_once_lose_no_note_and_no_word_of_a_persons(repo, notes):
    names = [f"LIMIT_{n}" for n in range(40)]
    for name in names:
        (repo.root / f"{name.lower()}.py").write_text(f"{name} = 7\n", encoding="utf-8")
    tasks = [Task(name, t("questions.value", name=name)) for name in names]
    typed = [
        "# Audit",
        "Ask Billing first.",
        "## Findings",
        "* mine, uncited",
        "## Later",
        "1. Rest",
    ]
    notes.path.parent.mkdir(parents=True)
    notes.path.write_text("\n".join(typed), encoding="utf-8")

    Subagents(parts=[notes], at_once=40).fan_out(new_agent(repo=repo), tasks)

    assert sorted(f.citation.symbol for f in read(notes.file).findings) == sorted(names)
    assert [line for line in notes.file.text().splitlines() if "LIMIT_" not in line] == typed


WRITER = """
import sys
from concurrent.futures import ThreadPoolExecutor
from ovillo.agent.findings import Summary
from ovillo.agent.notes import Notes
from ovillo.codebase.repo import Repo

def write(n):
    for turn in range(3):
        new = Summary.parse(f"`name_{sys.argv[2]}_{n}` (a.py:{turn + 1})")
        Notes(sys.argv[1]).add(Repo("."), new)

print(flush=True)
sys.stdin.readline()
list(ThreadPoolExecutor(10).map(write, range(10)))
"""


def test_forty_writers_in_four_processes_lose_nothing(notes):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    commands = ([sys.executable, "-c", WRITER, notes.path, str(n)] for n in range(4))
    writers = [subprocess.Popen(command, **pipes) for command in commands]
    for writer in writers:
        writer.stdout.readline()  # all are ready before any starts
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda writer: writer.communicate(b"\n", timeout=120), writers))
    assert len(read(notes.file).findings) == 40 * 3


names = st.from_regex(r"[A-Za-z_][a-z0-9_]{5,10}", fullmatch=True)
findings = st.builds(
    lambda name, words, path, line, more, mark: Finding(
        f"`{name}` {words}", Citation(path, line, line + more, name, mark)
    ),
    names,
    st.from_regex(r"[a-zñá]{1,6}( [a-z,<&*]{1,6}){0,4}", fullmatch=True),
    st.sampled_from(["a.py", "src/web/[id].tsx", "facturación vieja/cobros.py"]),
    st.integers(1, 9999),
    st.integers(0, 30),
    st.none() | st.from_regex(r"[0-9a-f]{8}", fullmatch=True),
)
open_questions = st.from_regex(r"¿?Why [a-zñ`]{1,12}\?", fullmatch=True)
typed_lines = st.lists(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\r\n\ufeff"), max_size=30)
    | st.sampled_from(
        ["## Findings", "Open questions:", "## Open questions", "- mine", "  more", "---", "```"]
    ),
    max_size=10,
)


@given(typed_lines, st.lists(findings, max_size=4), st.lists(open_questions, max_size=3))
def test_adding_keeps_every_typed_line_and_reads_back(tmp_path_factory, typed, found, asked):
    file = NotesFile(tmp_path_factory.mktemp("notes") / "NOTES.md")
    file.path.write_bytes("\n".join(["# Mine", *typed, ""]).encode())
    before, new = read(file), Summary(tuple(found), tuple(asked))

    add(file, new)

    text, after = file.text(), read(file)
    remaining = iter(text.split("\n"))
    assert all(line in remaining for line in typed)  # all of them, in their order
    assert set(after.findings) >= {*before.findings, *found}
    assert set(after.open_questions) >= set(asked)


@given(st.text() | st.text("-*#~`[]x:() \n\ta.py1"))
def test_any_text_parses_and_every_finding_cites_something_in_it(text):
    assert all(str(f.citation.start) in text for f in Summary.parse(text).findings)
