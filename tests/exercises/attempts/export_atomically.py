import shutil
import tempfile
from pathlib import Path


def right(path, text):
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(text.encode())
    Path(draft.name).replace(path)


def wrong_constant(path, text):
    return None


def wrong_writes_in_place(path, text):
    path.write_text(text, encoding="utf-8")


def wrong_deletes_first(path, text):
    draft = path.with_suffix(".tmp")
    draft.write_text(text, encoding="utf-8")
    path.unlink(missing_ok=True)
    draft.rename(path)


def wrong_copies_the_draft(path, text):
    draft = path.with_suffix(".tmp")
    draft.write_text(text, encoding="utf-8")
    shutil.copyfile(draft, path)
    draft.unlink()


def wrong_renames_before_closing(path, text):
    draft = path.with_suffix(".tmp")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        draft.replace(path)


def wrong_one_draft_for_all(path, text):
    draft = path.with_name("draft.tmp")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def wrong_draft_in_another_folder(path, text):
    draft = path.parent.with_name(f"{path.name}.tmp")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
