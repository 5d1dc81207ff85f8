import pytest

from ovillo.codebase.disk import Disk
from ovillo.codebase.repo import Repo
from ovillo.codebase.search import search


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("word", "line"), [("comisión", 1), ("año", 2), ("AÑO_FISCAL", 3)])
def test_no_encoding_hides_a_word_from_a_search(tmp_path, word, line, encoding):
    source = "# comisión\n# año\nAÑO_FISCAL = 1\n".encode(encoding)
    (tmp_path / "fees.py").write_bytes(source)
    assert [hit.line for hit in search(Repo(tmp_path), word).hits] == [line]


def test_a_character_cut_by_the_first_read_does_not_make_a_file_binary(tmp_path):
    text = "x" * 2046 + "😀 año"
    (tmp_path / "a.sql").write_bytes(text.encode("utf-16"))
    assert dict(Disk(tmp_path).walk()) == {"a.sql": text}
