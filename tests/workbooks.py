"""The least of an .ods file that a reader needs, so that a test can spell out its own workbook."""

import datetime
import zipfile
from xml.sax.saxutils import escape, quoteattr

SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "manifest")
)


def cell(value):
    if isinstance(value, str):
        typed = f'office:value-type="string" office:string-value={quoteattr(value)}'
    elif isinstance(value, bool):
        typed = f'office:value-type="boolean" office:boolean-value="{str(value).lower()}"'
    elif isinstance(value, datetime.date):
        typed = f'office:value-type="date" office:date-value="{value}"'
    else:
        typed = f'office:value-type="float" office:value="{value}"'
    return f"<table:table-cell {typed}><text:p>{escape(str(value))}</text:p></table:table-cell>"


def save_workbook(path, sheets):
    """`sheets` gives each sheet's name and its rows."""
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", f"<manifest:manifest {SPACES}/>")
        book.writestr(
            "content.xml", f"<office:document-content {SPACES}>{body}</office:document-content>"
        )
    return path
