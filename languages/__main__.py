"""`python -m languages` updates each catalogue, then checks it. Name a code to begin another."""

import sys
from contextlib import suppress
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from languages import check
from languages.templates import catalogue


def update(file: Path, templates: Catalog) -> None:
    """A translation is carried over as it was written, faults and all. A stale one is printed and dropped."""
    if file.exists():
        entries = check.read(file)
    else:
        locale = Locale.parse(file.stem, sep="-")
        entries = Catalog(locale, project="Ponytable", header_comment="", fuzzy=False)
    for fault in check.stale(entries, templates):
        print(f"{file.name}: {fault}")
    kept = {(old.context, old.id): old for old in entries if old.id}
    for old in kept.values():
        entries.delete(old.id, old.context)
    for template in templates:
        if template.id:
            entries[template.id] = new = template.clone()
            old = kept.get((new.context, new.id), Message(new.id))
            new.string, new.user_comments, new.flags = old.string, old.user_comments, old.flags & {"fuzzy"}
    with file.open("wb") as target:
        write_po(target, entries, width=0, ignore_obsolete=True, include_lineno=False)


def main(codes: list[str]) -> int:
    templates, files = catalogue(), check.files(codes)
    for file in files:
        with suppress(*check.UNREADABLE):  # It is left as it is, and the report says why.
            update(file, templates)
    return check.report(files, templates)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
