"""Small catalogues, written where a test wants them."""

from babel.messages import Catalog
from babel.messages.pofile import write_po


def catalogue(entries, code=None):
    """Each key is a template, or a singular and a plural."""
    made = Catalog(code, fuzzy=False)
    for english, translation in entries.items():
        made.add(english, translation)
    return made


def write(folder, code, entries):
    with (file := folder / f"{code}.po").open("wb") as target:
        write_po(target, entries if isinstance(entries, Catalog) else catalogue(entries, code), width=0)
    return file
