from pathlib import Path

import pytest

from ovillo.classroom.roster import Person, read_roster
from ovillo.errors import OvilloError
from tests.workbooks import save_workbook

ANA, BO = "Ana Núñez", "Bo Li"


def read(tmp_path, text, encoding="utf-8", tell=print):
    (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return list(read_roster(tmp_path / "roster.csv", tell))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_spanish_spreadsheet_with_a_title_and_empty_rows(tmp_path, encoding):
    text = (
        "Comisión 2;;\r\n;;\r\nApellido;Nombre;Correo electrónico\r\n"
        "Núñez;Ana;a@example.org\r\n;;\r\nLI ; Bo ;B@Example.org\r\n"
    )
    people = [Person(ANA, "a@example.org"), Person("Bo LI", "B@Example.org")]
    assert read(tmp_path, text, encoding) == people


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"{ANA}\n\n{BO}\n", [ANA, BO]),
        (f"name,id\n{ANA},1\n{BO},2\n{BO},2\n", [ANA, BO]),
        ("Name\nNúñez, Ana\nLi, Bo", ["Núñez, Ana", "Li, Bo"]),
        ("Núñez, Ana\nLi, Bo", ["Núñez, Ana", "Li, Bo"]),
        ("sep=\t\nE-mail\tFirst_Name\tSURNAME\n\tAna\tNúñez\n\tBo\tLi\nTotal: 2", [ANA, BO]),
        ('Student,ID\n  Points Possible,\n"Li, Bo",7', ["Li, Bo"]),
        ("Nombre,Primer apellido,Segundo apellido\nAna,Núñez,Paz", ["Ana Núñez Paz"]),
        ("Alumno;Nombre;Apellido\n17;Ana;Núñez", [ANA]),
        (f"Students\n{ANA}\n{BO}", [ANA, BO]),
        (f"Alumnos/as\nNombre\n1. {ANA}\n2. {BO}\nTotal de alumnos: 2", [ANA, BO]),
        (f"Group 2:\n- {ANA}\n# a comment, with, commas\n- {BO}", [ANA, BO]),
        ("Alumno A\nAlumna B\nStudent 3", ["Alumno A", "Alumna B", "Student 3"]),
        ("Student #,Student's Last Name,Student First Name\n1,Li,Bo", [BO]),
        ("N.º;Apellido(s) del alumno;Nombre del alumno\n1;Núñez;Ana", [ANA]),
        (
            "Nombre,Apellido 1,Apellido 2\nAna,Paz,Paz\nMartín,San Martín,",
            ["Ana Paz Paz", "Martín San Martín"],
        ),
        (
            "2º apellido;1er apellido;Segundo nombre;Primer nombre\nPaz;Núñez;Sol;Ana",
            ["Ana Sol Núñez Paz"],
        ),
        (f"Name,First name\nLi,Bo\n{ANA},Ana", [BO, ANA]),
        ('"First\nname","Last\nname"\nBo,Li', [BO]),
        (f"| Name | Group |\n|---|:-:|\n| {ANA} | 1 |\n| {BO} | 2 |", [ANA, BO]),
        ('Name,Group\n"Bo Li" ,1', [BO]),
        ("Name,Email\nBo Li,1@example.org\nBo Li,2@example.org", [BO, BO]),
    ],
)
def test_the_forms_that_class_lists_take(tmp_path, text, names):
    assert [person.name for person in read(tmp_path, text)] == names


def test_an_id_with_thousands_marked_is_also_its_digits(tmp_path):
    assert read(tmp_path, "Alumno;DNI\nBo Li;40.123.000")[0].ids == ("40.123.000", "40123000")


def test_an_id_exported_as_a_decimal_is_the_same_id(tmp_path):
    assert read(tmp_path, "Name,ID\nBo Li,1000.0") == [Person(BO, ids=("1000",))]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "lists no students"),
        ("Name,Email\n", "lists no students"),
        ("Li;Bo;b@example.org", "no heading says"),
        ("PK\x03\x04\0\0", "cannot be read as a table"),
        ("%PDF-1.7\nAna", "cannot be read as a table"),
        ("<html><table><tr><td>Ana", "cannot be read as a table"),
        ("Bo Li\tb@example.org\tStudent\nAna\ta@example.org\tStudent", "no heading says"),
        ("Students\nWho,Mail\nBo Li,b@example.org", "line 3, has several columns"),
        ("Name,Email\nLi, Bo,b@example.org", "more cells than"),
        ('Name,Group\n"Bo Li,1\nAna,2\n', "line 2: a cell opens"),
        ('Name,Group\nBo Li,"1\nAna,2\nEva,"3\nLuz,4', "line 2: a cell opens"),
        ('Name,Group\nAna,2\n"Bo Li,1', "line 3: a cell opens"),
        ("Name,Group\nBo Li,morning\nBo Li,evening", "two rows for Bo Li"),
        ("Bo Li\nAna\nBo Li", "two rows for Bo Li"),
    ],
)
def test_what_cannot_be_read_for_certain_is_refused(tmp_path, text, words):
    with pytest.raises(OvilloError, match=words):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (
            "OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator\n"
            "#71,#anunez,Núñez,Ana,a@example.org,#\n#72,#bli,Li,Bo,b@example.org,#\n",
            [("anunez", "71"), ("bli", "72")],
        ),
        (
            "Last Name,First Name,Email Address,Task\nDate,,,3-Mar-2026\nPoints,,,10\n"
            "Class average,,,9\nNúñez,Ana,a@example.org,9\nLi,Bo,b@example.org,\n",
            [(), ()],
        ),
        (
            f"First name / Last name\tEmail address\tRoles\n{ANA}\ta@example.org\tStudent\n"
            f"Eva Paz\te@example.org\tNon-editing teacher\n{BO}\tb@example.org\tTeacher, Student",
            [(), ()],
        ),
        (
            f"Identifier,Full name,Email address,Status\nParticipant 8,{ANA},a@example.org,\n"
            f"Participant 9,{BO},b@example.org,",
            [("8",), ("9",)],
        ),
        (
            "Student,ID,SIS User ID,SIS Login ID,Email,Task\n,,,,,Manual Posting\n"
            f"    Points Possible,,,,,10\n{ANA},7,A1,anunez,a@example.org,\n"
            f'{BO},8,,bli,b@example.org,\n"Student, Test",9,,0f3a,,',
            [("anunez", "7", "A1"), ("bli", "8")],
        ),
    ],
    ids=["D2L", "Google Classroom", "Moodle's page", "Moodle's worksheet", "Canvas"],
)
def test_a_platforms_export_gives_its_students_and_nobody_else(tmp_path, text, ids):
    people = [(person.name, person.email, person.ids) for person in read(tmp_path, text)]
    assert people == [(ANA, "a@example.org", ids[0]), (BO, "b@example.org", ids[1])]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_with_a_title_and_ids_that_are_numbers(kind):
    roster = read_roster(Path(__file__).parents[1] / f"fixtures/workbooks/roster.{kind}")
    assert list(roster) == [Person(ANA, "a@example.org", ("1001",)), Person(BO, ids=("1002",))]


def test_every_sheet_with_headings_is_read_and_a_student_counts_once(tmp_path):
    sheets = {
        "Read me": [["Ask the office for changes"]],
        "Morning": [["Name"], [ANA]],
        "Evening": [["Name", "ID"], [BO, 1]],
        "Marks": [["Name", "ID"], ["Núñez, Ana", 3], [BO, 2], [BO, 1]],
    }
    told = []
    roster = read_roster(save_workbook(tmp_path / "class.ods", sheets), told.append)
    assert list(roster) == [Person(ANA, ids=("3",)), Person(BO, ids=("1",)), Person(BO, ids=("2",))]
    assert 'Sheet "Read me".\nIt was not read' in told[0]


def test_a_workbook_of_names_alone(tmp_path):
    path = save_workbook(tmp_path / "class.ods", {"Empty": [], "A": [["", ANA], [], ["", BO]]})
    assert read_roster(path) == (Person(ANA), Person(BO))


def test_the_teacher_is_told_whom_and_which_columns(tmp_path):
    text, told = "Surname,Name,Mail,Task\nPoints,,,10\nLi,Bo,b@example.org,9\nPaz,Ana", []
    read(tmp_path, text, tell=told.append)
    assert told[0].splitlines() == [
        f"Students on {tmp_path / 'roster.csv'} (2): Bo Li (b@example.org); Ana Paz.",
        "Columns read: Name + Surname as the name; Mail as the email.",
        "Columns not read: Task.",
        "Not taken for a student, line 2: Points, 10",
    ]
