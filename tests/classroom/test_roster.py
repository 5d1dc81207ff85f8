import pytest

from ovillo.base.errors import OvilloError
from ovillo.classroom.roster import Person, read_roster

ANA, BO = "Ana Núñez", "Bo Li"


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "roster.csv")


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
        (f"name\n{ANA}\n{BO}\n{BO}\n", [ANA, BO]),
        ("Name\nNúñez, Ana\nLi, Bo", ["Núñez, Ana", "Li, Bo"]),
        ("Núñez, Ana\nLi, Bo", ["Núñez, Ana", "Li, Bo"]),
        ("sep=\t\nE-mail\tFirst_Name\tSURNAME\n\tAna\tNúñez\n\tBo\tLi\nTotal: 2", [ANA, BO]),
        ('Student,ID\n  Points Possible,\n"Li, Bo",7', ["Li, Bo"]),
        ("Nombre,Primer apellido,Segundo apellido\nAna,Núñez,Paz", ["Ana Núñez Paz"]),
        ("Alumno;Nombre;Apellido\n17;Ana;Núñez", [ANA]),
        ("Name,Email\nBo Li,1@example.org\nBo Li,2@example.org", [BO, BO]),
    ],
)
def test_the_forms_that_class_lists_take(tmp_path, text, names):
    assert [person.name for person in read(tmp_path, text)] == names


def test_an_id_exported_as_a_decimal_is_the_same_id(tmp_path):
    assert read(tmp_path, "Name,ID\nBo Li,1000.0") == [Person(BO, id="1000")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "lists no students"),
        ("Name,Email\n", "lists no students"),
        ("Li;Bo;b@example.org", "no heading says"),
        ("PK\x03\x04\0\0", "save the class list as CSV"),
        ("Name,Email\nLi, Bo,b@example.org", "more cells than"),
        ('Name,Group\n"Bo Li,1\nAna,2\n', "does not close it"),
        ("Name,Group\nBo Li,morning\nBo Li,evening", "two different rows for Bo Li"),
    ],
)
def test_what_cannot_be_read_for_certain_is_refused(tmp_path, text, words):
    with pytest.raises(OvilloError, match=words):
        read(tmp_path, text)
