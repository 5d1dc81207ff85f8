"""However a download is nested, each row holds one person's work, and all of it."""

import re
import shutil
import zipfile
from itertools import count
from random import Random

import pytest

from ovillo.classroom import grading
from ovillo.classroom.roster import Person
from ovillo.errors import OvilloError
from ovillo.exercises.cases import try_cases
from tests.classroom.made_up import (
    DOUBLE,
    EXERCISES,
    SHOUT,
    STUB_DOUBLE,
    STUB_SHOUT,
    WRONG_DOUBLE,
    as_zip,
    notebook,
    plant,
    seated,
    signed,
)

NAMES = ANA, JOSE, BO = "Ana Ruiz", "José Pérez", "Bo Li"
ROSTER = tuple(map(Person, NAMES))
ROSTERS = pytest.mark.parametrize("roster", [[], ROSTER], ids=["no roster", "roster"])


def by(author, lesson="00"):
    return notebook(f"# by {author}", lesson=lesson)


def zip_of(author, name=None, **cover):
    return signed(name or author, files={"en/00_start.ipynb": by(author)}, **cover)


def read(folder, tree, roster=()):
    """Each row's name, whose notebooks are on it (the newest first), and its remarks' kinds."""
    return sorted(
        (
            seat.person.name,
            [notebook.cells[-1][5:] for each in seat.hand_ins for notebook in each.notebooks],
            [remark.kind for remark in seat.remarks],
        )
        for seat in seated(plant(folder, tree), roster)
    )


def rows(folder, tree, roster=()):
    return [(name, authors) for name, authors, _ in read(folder, tree, roster)]


def for_each(entry):
    return dict(entry(name, number) for number, name in enumerate(NAMES, 7))


MOODLE = for_each(lambda s, n: (f"{s}_{n}_assignsubmission_file", {"x.zip": zip_of(s)}))
LOOSE = for_each(lambda s, n: (f"{s} - 00_start.ipynb", by(s)))
FOLDERS = for_each(lambda s, n: (s, {"00_start.ipynb": by(s)}))
LAYOUTS = {
    "Moodle's zip": {"AGT101-Homework 1-5521.zip": MOODLE},
    "Moodle's zip of notebooks": {
        "AGT101-Homework 1-5521.zip": for_each(
            lambda s, n: (f"{s}_{n}_assignsubmission_file_/00_start.ipynb", by(s))
        )
    },
    "Canvas's zip": {
        "submissions.zip": for_each(lambda s, n: (f"x{'y' * n}_{n}01_88{n}1_ovillo.zip", zip_of(s)))
    },
    "a zip named like a Canvas file": {"cs_101_2026_hw.zip": MOODLE},
    "one extra folder": {"Homework 1": LOOSE},
    "a folder with any name": {"Tuesday evening": LOOSE},
    "a folder named like a person": {"Applied Agents": FOLDERS},
    "groups": {"Group A": {ANA: FOLDERS[ANA], BO: FOLDERS[BO]}, "Group B": {JOSE: FOLDERS[JOSE]}},
    "Teams": for_each(lambda s, n: (f"Submitted files/{s}/Homework 1/Version 1", FOLDERS[s])),
    "Teams, any title": for_each(
        lambda s, n: (f"Submitted files/{s}/Lost Threads/Version 1", FOLDERS[s])
    ),
    "unpacked": {"hw1": for_each(lambda s, n: (f"ovillo-{s.replace(' ', '-')}", zip_of(s)))},
    "unpacked and renamed": {"hw1": for_each(lambda s, n: (str(n), zip_of(s)))},
    "one unpacked among the rest": {"hw1": {**FOLDERS, ANA: {}, **zip_of(ANA)}},
    "and that at the top": {**FOLDERS, ANA: {}, **zip_of(ANA)},
    "and that zipped": {"hw1.zip": {**FOLDERS, ANA: {}, **zip_of(ANA)}},
    "zips in zips": {"drive.zip": {"2026": {"all.zip": {"entregas": MOODLE}}}},
    "whole workspaces": for_each(
        lambda s, n: (
            f"{s}.zip",
            {"ovillo-workspace": {"en": FOLDERS[s], "sample_repo/Fare Rules.py": ""}},
        )
    ),
}


@ROSTERS
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_students_are_found_at_any_depth(tmp_path, layout, roster):
    assert read(tmp_path, LAYOUTS[layout], roster) == [(s, [s], []) for s in sorted(NAMES)]


def test_the_download_may_itself_be_a_zip(tmp_path):
    seats = seated(plant(tmp_path, {"submissions.zip": LOOSE}) / "submissions.zip")
    assert [each.person.name for each in seats] == sorted(NAMES)


@ROSTERS
def test_a_zips_entries_for_folders_and_a_stray_file_make_no_rows(tmp_path, roster):
    """Real zip programs list each folder as well as each file."""
    tree = {
        f"tuesday/{ANA}": FOLDERS[ANA],
        "tuesday/notes.txt": "",
        "Cy/essay.png": "",
        BO: FOLDERS[BO],
    }
    shutil.make_archive(tmp_path / "in/hw1", "zip", plant(tmp_path / "tree", tree))
    assert read(tmp_path / "in", {}, roster) == [
        (ANA, [ANA], []),
        (BO, [BO], []),
        ("Cy", [], ["not_on_roster"] * bool(roster) + ["no_notebook"]),
    ]


@ROSTERS
def test_a_small_word_in_a_name_is_part_of_it(tmp_path, roster):
    tree = {f"{name} - 00_start.ipynb": by(name) for name in ("De Li", "Mi Li")}
    assert rows(tmp_path, tree, roster) == [("De Li", ["De Li"]), ("Mi Li", ["Mi Li"])]


def test_a_partners_notebook_in_a_signed_zip_is_pointed_out(tmp_path):
    files = {"en/00_start.ipynb": by(ANA), f"{BO}/00_start.ipynb": by(BO)}
    tree = {"ovillo-Ana-Ruiz.zip": signed(ANA, files=files)}
    assert read(tmp_path, tree, ROSTER) == [(ANA, [ANA, BO], ["taken_as_one"])]


def test_a_zip_that_does_not_say_that_it_is_utf_8_keeps_its_accents(tmp_path):
    packed = as_zip({"Jos##/00_start.ipynb": by(JOSE)}).replace(b"Jos##", "José".encode())
    (tmp_path / "hw.zip").write_bytes(packed)
    assert zipfile.ZipFile(tmp_path / "hw.zip").namelist() != ["José/00_start.ipynb"]
    assert rows(tmp_path, {}) == [("hw/José", [JOSE])]


@ROSTERS
def test_students_who_did_different_lessons_are_not_added_up(tmp_path, roster):
    tree = {f"{ANA} - 00_start.ipynb": by(ANA), f"{BO} - 01_degradation.ipynb": by(BO, "01")}
    assert rows(tmp_path, {"tuesday": tree}, roster) == [(ANA, [ANA]), (BO, [BO])]


@ROSTERS
def test_one_students_lessons_are_gathered_from_several_folders(tmp_path, roster):
    tree = {
        f"Week 1/{ANA}/00_start.ipynb": by(ANA),
        f"Week 2/{ANA}/01_degradation.ipynb": by(ANA, "01"),
    }
    assert read(tmp_path, tree, roster) == [(ANA, [ANA, ANA], ["gathered"])]


def test_among_folders_named_by_login_a_title_does_not_take_a_students_work(tmp_path):
    tree = {f"{login}/00_start.ipynb": by(login) for login in ("aruiz", "bli", "jperez")}
    tree |= {"mpaz/Mi Tarea.ipynb": by("mpaz"), "mpaz/more.ipynb": by("mpaz", "01")}
    assert rows(tmp_path, tree)[3:] == [("mpaz", ["mpaz", "mpaz"])]


def test_in_teams_the_last_version_that_was_turned_in_counts(tmp_path):
    tree = {
        f"Submitted files/{ANA}/Homework 1/Version 10/00_start.ipynb": by("last"),
        f"Submitted files/{ANA}/Homework 1/Version 9/00_start.ipynb": by("first"),
        f"Working files/{ANA}/Homework 1/00_start.ipynb": by("afterwards"),
    }
    assert read(tmp_path, tree) == [(ANA, ["last", "first", "afterwards"], ["newer_counts"] * 2)]


@pytest.mark.parametrize(
    "tree",
    [
        {"Los Tigres/ana/00_start.ipynb": by(ANA), "Los Tigres/bo/00_start.ipynb": by(BO)},
        {"tigres/ana/00_start.ipynb": by(ANA), "tigres/bo/x.ipynb": by(BO, "01")},
        {"hw1/ana.ipynb": by(ANA), "hw1/bo.ipynb": by(BO, "01")},
        {f"{JOSE}/00_start.ipynb": by(JOSE), f"{JOSE}/{BO} - 00_start.ipynb": by(BO)},
    ],
)
def test_a_folder_that_may_hold_two_people_stops_it_until_a_roster_says(tmp_path, tree):
    folder = next(iter(tree)).partition("/")[0]
    with pytest.raises(OvilloError, match=f"{folder} may be one student's, or may hold several"):
        read(tmp_path, tree)
    roster = [Person(ANA, ids=("ana",)), Person(BO, ids=("bo",)), Person(JOSE)]
    assert [len(authors) for _, authors in rows(tmp_path, {}, roster)] == [1, 1]


@pytest.mark.parametrize("folder", ["cs_101_2026_hw.zip", "teacher@example.org"])
def test_a_class_in_a_folder_that_looks_like_an_account_is_not_one_student(tmp_path, folder):
    with pytest.raises(OvilloError, match="may hold several"):
        read(tmp_path, {folder: dict.fromkeys(("aruiz", "bli", "jperez"), FOLDERS[ANA])})


@pytest.mark.parametrize("task", ["hw1", "Lost Threads"])
def test_a_name_that_every_student_uses_is_nobodys(tmp_path, task):
    tree = {login: {task: {"00_start.ipynb": by(login)}} for login in ("aruiz", "bli")}
    assert read(tmp_path, tree) == [("aruiz", ["aruiz"], []), ("bli", ["bli"], [])]


def test_the_notebooks_that_the_kit_names_are_nobodys_name(tmp_path):
    def workspace(login):
        teacher = by(login, "teacher")
        en = {
            "teacher.ipynb": teacher,
            "00_start.ipynb": by(login),
            "00_start.old.ipynb": by(login),
        }
        return {"ovillo-workspace": {"en": en, "es/docente.ipynb": teacher}}

    tree = {login: workspace(login) for login in ("aruiz", "bli")}
    assert rows(tmp_path, tree) == [("aruiz", ["aruiz"] * 4), ("bli", ["bli"] * 4)]


def test_a_canvas_like_name_that_students_typed_joins_nobody(tmp_path):
    tree = {name: {"tp_1_2_final.ipynb": by(name)} for name in (ANA, BO)}
    assert rows(tmp_path, tree) == [(ANA, [ANA]), (BO, [BO])]


def test_a_renamed_zip_keeps_all_that_it_was_submitted_with(tmp_path):
    tree = {"x.zip": signed(ANA, files={"Cosas Mías/00_start.ipynb": by(ANA)})}
    assert rows(tmp_path, tree) == [(ANA, [ANA])]


def test_the_teacher_is_told_which_names_nothing_vouches_for(tmp_path):
    plant(tmp_path, {"hw1": {ANA: FOLDERS[ANA], "x.zip": zip_of(BO)}})
    told = []
    for roster in (ROSTER, ()):
        seated(tmp_path, roster, told.append)
    (note,) = told
    assert f"one student's: hw1/{ANA}. A roster" in note


def test_a_students_own_mess_stays_theirs(tmp_path):
    mess = {
        "en/00_start.ipynb": by(ANA),
        "backup/00_start-Copy1.ipynb": by(ANA),
        "greps.ipynb": by(ANA, "02"),
        "tracing.ipynb": by(ANA, "03"),
        "Informe Técnico.pdf": "",
    }
    assert read(tmp_path / "a", {ANA: mess}, ROSTER) == [(ANA, [ANA] * 4, ["copies"])]
    assert read(tmp_path / "b", {ANA: mess}) == [(ANA, [ANA] * 4, ["copies", "taken_as_one"])]


def test_notebooks_with_no_name_are_not_pooled(tmp_path):
    tree = {"hw1": {"00_start.ipynb": by(ANA), "00_start (1).ipynb": by(BO)}}
    with pytest.raises(OvilloError, match=r"hw1 may be .*: 00_start \(1\).ipynb, 00_start.ipynb"):
        read(tmp_path, tree)
    assert read(tmp_path / "hw1", {}) == [
        ("00_start (1).ipynb", [BO], ["nameless"]),
        ("00_start.ipynb", [ANA], ["nameless"]),
    ]


def test_teams_that_hand_in_together_are_named_by_their_folders(tmp_path):
    tree = {f"Group {g}": {"00_start.ipynb": by(g), "tp2.ipynb": by(g, "01")} for g in "AB"}
    assert rows(tmp_path, {"hw1": tree}) == [("Group A", ["A", "A"]), ("Group B", ["B", "B"])]


@pytest.mark.parametrize(
    ("one", "other", "names"),
    [
        ("Ana Gómez.zip", "Ana Ruiz.zip", ["Ana Gómez", "Ana Ruiz"]),
        ("gomez.zip", "ruiz.zip", ["Ana (gomez)", "Ana (ruiz)"]),
        ("Gómez/ovillo-Ana.zip", "Ruiz/ovillo-Ana.zip", ["Ana (Gómez)", "Ana (Ruiz)"]),
        ("ovillo-Ana.zip", "Ana Ruiz.zip", ["Ana", "Ana Ruiz"]),
        ("Group A/ovillo-Ana.zip", "Group B/ovillo-Ana.zip", ["Ana (Group A)", "Ana (Group B)"]),
    ],
)
def test_two_who_sign_with_one_short_name_keep_a_row_each(tmp_path, one, other, names):
    found = read(tmp_path, {one: zip_of("1", "Ana"), other: zip_of("2", "Ana")})
    assert found == [(names[0], ["1"], ["namesake"]), (names[1], ["2"], ["namesake"])]


def test_a_short_signature_and_a_surname_on_the_file_find_the_student(tmp_path):
    roster = [Person("Ana Gómez"), Person(ANA)]
    tree = {"gomez.zip": zip_of("1", "Ana"), "ruiz.zip": zip_of("2", "Ana")}
    assert rows(tmp_path, tree, roster) == [("Ana Gómez", ["1"]), (ANA, ["2"])]


def test_someone_off_the_roster_does_not_displace_a_near_namesake(tmp_path):
    tree = {f"Ana María {s}.zip": zip_of(s, "Ana María") for s in ("Gómez", "Ruiz")}
    found = rows(tmp_path, tree, [Person("Ana María Ruiz")])
    assert found == [("Ana María", ["Gómez"]), ("Ana María Ruiz", ["Ruiz"])]


def test_a_second_try_is_not_a_second_person(tmp_path):
    later = zip_of("later", ANA, made="2026-04-01T00:00:00+00:00")
    tree = {"ovillo-Ana-Ruiz.zip": zip_of(ANA), "late/ovillo-Ana-Ruiz fixed (1).zip": later}
    assert read(tmp_path, tree) == [(ANA, ["later", ANA], ["newer_counts"])]


@ROSTERS
def test_two_signatures_under_one_account_are_two_rows(tmp_path, roster):
    tree = {f"{ANA}_7_assignsubmission_file": {"a.zip": zip_of(ANA), "b.zip": zip_of(BO)}}
    assert rows(tmp_path, tree, roster) == [(ANA, [ANA]), (BO, [BO])]


def test_canvas_ids_however_short_tell_namesakes_on_the_roster_apart(tmp_path):
    roster = [Person(BO, "1@example.org", ("bli", "7")), Person(BO, "2@example.org", ("41",))]
    tree = {"libo_41_3_00_start.ipynb": by("41"), "libo_LATE_7_12_00_start.ipynb": by("7")}
    seats = seated(plant(tmp_path, tree), roster)
    assert [(s.person, s.hand_ins[0].notebooks[0].cells[-1]) for s in seats] == [
        (roster[0], "# by 7"),
        (roster[1], "# by 41"),
    ]


def test_a_platforms_number_alone_gives_nobody_a_strangers_work(tmp_path):
    tree = {"Cy Ode_7_assignsubmission_file/00_start.ipynb": by("Cy")}
    assert read(tmp_path, tree, [Person(ANA, ids=("7",))]) == [("Cy Ode", ["Cy"], ["ambiguous"])]


def test_a_link_back_up_and_endless_zips_come_to_an_end(tmp_path):
    (plant(tmp_path, FOLDERS) / ANA / "up").symlink_to(tmp_path)
    tree = FOLDERS[BO]
    for _ in range(11):
        tree = {"Cy.zip": tree}
    assert read(tmp_path, tree)[::2] == [(ANA, [ANA], []), ("Cy", [], ["too_deep"])]


# The property: a class is graded flat, and again after its files are wrapped at random.

PEOPLE = [*NAMES, "Ana Gómez", "Li Wei", "María del Mar Paz", "zoe", "kmurphy2", "李明"]
WRAPPERS = [
    *("Homework 1", "hw1", "Group A", "Group B", "Submitted files", "late", "2026", "Entregas"),
    *("tuesday", "cs101-fall", "Applied Agents", "Los Tigres", "Nueva carpeta (2)", "B", "stuff"),
]
WORK = {"00_start": [DOUBLE, WRONG_DOUBLE], "01_degradation": [SHOUT, "def shout(word): ..."]}


def a_hand_in(rng, name, number):
    lessons = rng.sample(sorted(WORK), rng.randint(1, 2))
    files = {
        f"{lesson}.ipynb": notebook(f"# by {name}\n{rng.choice(WORK[lesson])}", lesson=lesson[:2])
        for lesson in lessons
    }
    inside = {rng.choice(WRAPPERS): files} if rng.random() < 0.3 else files
    return rng.choice(
        [
            {f"ovillo-{number}.zip": signed(name, files=files)},
            {f"ovillo-{number}": signed(name, files={"en": files})},
            {name: inside},
            {f"{name}.zip": inside},
            {f"{name}_{number}_assignsubmission_file": inside},
            {f"{name} - {file}": text for file, text in files.items()},
        ]
    )


def nested(rng, entries, numbers, depth=0):
    """Some of the entries go into a folder or a zip, and so on, up to six deep."""
    if depth == 6 or rng.random() < 0.25:
        return dict(entries)
    rng.shuffle(entries)
    cut = rng.randint(1, len(entries))
    wrapper = " " * next(numbers) + rng.choice(WRAPPERS) + rng.choice(["", "", ".zip"])
    inside, rest = nested(rng, entries[:cut], numbers, depth + 1), entries[cut:]
    return {wrapper: inside, **(nested(rng, rest, numbers, depth) if rest else {})}


@pytest.fixture
def without_processes(monkeypatch):
    """The real cases on each answer, in this process."""

    def verdict(answer, seed):
        exec(answer.cells[-1], names := {})
        return try_cases(answer.exercise, names[answer.exercise.id], seed)

    def run_all(students, seed, *_):
        return {each: verdict(each, seed) for answers in students for each in answers}

    monkeypatch.setattr(grading, "run_all", run_all)


@pytest.mark.usefixtures("without_processes")
@pytest.mark.parametrize("with_roster", [False, True])
def test_no_nesting_changes_a_score_without_a_message(tmp_path, with_roster, classes=60):
    unchanged = 0
    for seed in range(classes):
        rng = Random(seed)
        names = rng.sample(PEOPLE, rng.randint(2, 5))
        roster = tuple(map(Person, names)) if with_roster else ()
        hand_ins = [a_hand_in(rng, name, number) for number, name in enumerate(names, 11)]
        entries = [entry for hand_in in hand_ins for entry in hand_in.items()]
        due = {name: score_of(hand_in) for name, hand_in in zip(names, hand_ins, strict=True)}
        folder = plant(tmp_path / str(seed), nested(rng, entries, count()))
        try:
            book = grading.grade(folder, roster, EXERCISES)
        except OvilloError as error:
            assert "may hold several" in str(error), seed
            assert not with_roster, seed
            continue
        told = []
        for seat in seated(folder, roster, told.append):
            cells = (notebook.cells[-1] for each in seat.hand_ins for notebook in each.notebooks)
            assert len({cell.partition("\n")[0] for cell in cells}) == 1, seed  # one author a row
        given = sorted((student.name, student.score) for student in book.students)
        unchanged += given == sorted(due.items())
        said = [*told, *(each for student in book.students for each in student.remarks)]
        for name, score in due.items():
            about_them = any(name in str(each) for each in said)
            about_them |= any(row.endswith(f"/{name}") and got == score for row, got in given)
            assert (name, score) in given or about_them, (seed, name)
        for student in book.students:
            assert due.get(student.name) == student.score or student.remarks or told, seed
    # Messages are no excuse: a roster settles every nesting, and most need none.
    assert unchanged >= (classes if with_roster else classes // 2)


def score_of(tree):
    return len(re.findall(r"number \+ number|word\.upper", str(tree)))


GARCIA, LOPEZ = "Ana García López", "Ana López García"


@pytest.mark.parametrize("listed", [[], [GARCIA], [GARCIA, LOPEZ]])
@pytest.mark.parametrize(
    "sent", [lambda s: (f"{s}.zip", zip_of(s)), lambda s: (f"{s}.ipynb", by(s))]
)
def test_two_surnames_in_another_order_are_another_person(tmp_path, sent, listed):
    found = rows(tmp_path, dict(map(sent, (GARCIA, LOPEZ))), list(map(Person, listed)))
    assert found == [(GARCIA, [GARCIA]), (LOPEZ, [LOPEZ])]


@ROSTERS
@pytest.mark.parametrize("other", ["ana.ruiz2@example.org", "ana.ruiz@example.com"])
def test_namesakes_under_two_addresses_are_two_people(tmp_path, other, roster):
    tree = {f"{at}/x.zip": zip_of(at, ANA) for at in ("ana.ruiz@example.org", other)}
    assert sorted(authors for _, authors in rows(tmp_path, tree, roster)) == sorted(
        [["ana.ruiz@example.org"], [other]]
    )


def test_two_zips_of_one_student_count_for_the_exercises_answered_in_each(tmp_path):
    def course(*answers):
        cells = [STUB_DOUBLE, "lab.check(double)", STUB_SHOUT, "lab.check(shout)"]
        return {"en/00_start.ipynb": notebook(*answers, course=cells)}

    later = signed(ANA, files=course(SHOUT), made="2026-04-01T00:00:00+00:00")
    plant(tmp_path, {"home.zip": signed(ANA, files=course(DOUBLE)), "home (1).zip": later})
    assert grading.grade(tmp_path, exercises=EXERCISES).students[0].score == 2


def test_an_older_zip_that_fills_a_gap_does_not_overrule_a_newer_answer(tmp_path):
    later = signed(ANA, WRONG_DOUBLE, made="2026-04-01T00:00:00+00:00")
    plant(tmp_path, {"a.zip": signed(ANA, DOUBLE, SHOUT), "a (1).zip": later})
    assert grading.grade(tmp_path, exercises=EXERCISES).students[0].passed == ["shout"]
