"""`python -m languages` brings each catalogue up to date with the source. Name a code to begin another."""

import sys

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from engine.core.language import FOLDER
from languages.templates import catalogue


def update(code: str, templates: Catalog) -> None:
    file = FOLDER / f"{code}.po"
    if file.exists():
        with file.open("rb") as source:
            entries = read_po(source)
    else:
        entries = Catalog(code.replace("-", "_"), project="Ponytable", header_comment="", fuzzy=False)
    entries.update(templates, no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as target:
        write_po(target, entries, width=0, ignore_obsolete=True, include_lineno=False)
    missing = sum(not (entry.string and all(entry.string)) for entry in entries if entry.id)
    print(f"{file.name}: {len(entries)} entries, {missing} to translate")


if __name__ == "__main__":
    found = catalogue()
    for each in sys.argv[1:] or [file.stem for file in sorted(FOLDER.glob("*.po"))]:
        update(each, found)
