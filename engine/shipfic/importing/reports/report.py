"""What an author is told about their pack."""

from collections import Counter

from engine.core.decoding import is_unicode
from engine.core.language import ENGLISH, reading
from engine.core.text import listed
from engine.shipfic.importing.entries import Entry, Imported
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.reports.suggestions import suggestions
from engine.shipfic.importing.reports.unmeetable import unmeetable_goals

_MOST_WORDS = 5
_TYPES = {
    "start": ("Start", ""),
    "pony": ("Pony", "Ponies"),
    "ship": ("Ship", ""),
    "goal": ("Goal", ""),
    "shipwrecker": ("Shipwrecker", ""),
}


@reading(ENGLISH)
def report(imported: Imported) -> list[tuple[str, list[str]]]:
    """Headings and their lines, the most urgent first. All of it is plain text."""
    entries = imported.entries
    playable = [entry for entry in entries if not entry.card.unplayable]
    counts = {kind: sum(entry.card.type == kind for entry in playable) for kind in _TYPES}
    kinds = listed(_counted(count, *_TYPES[kind]) for kind, count in counts.items() if count)
    summary = (
        f"{len(playable)} of {_counted(len(entries), 'card')} can be played{f': {kinds}' if kinds else ''}."
    )
    by_hand = [entry for entry in entries if entry.card.printed]
    broken = [entry for entry in entries if entry.card.unplayable and not entry.card.printed]
    sections = {
        "Cannot be played": [_line(entry, _reason(entry)) for entry in broken],
        "Cannot be played, except by hand": [_line(entry, _reason(entry)) for entry in by_hand],
        "The nearest wording that works, which may not mean the same": [
            _line(entries[at], wording) for at, wording in suggestions(entries).items()
        ],
        "Lines not read": [f"Line {line}: {why}" for line, why in imported.skipped],
        "Goals that cannot be met": [_line(*each) for each in unmeetable_goals(imported)],
        "May print more than the file holds": _unrecorded(playable),
        "Worth a look": [_line(entry, note) for entry in entries for note in entry.notes],
        "How each card will play": [_line(entry, _reading(entry)) for entry in playable],
    }
    offer = [f"{len(by_hand)} more can be dealt by hand, if you choose: the players carry out the text."]
    facts = [summary, *offer * bool(by_hand)]
    opening = (imported.pack.title, [*facts, _encoding(imported), *_translations(entries)])
    return [opening, *(section for section in sections.items() if section[1])]


def _counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def _encoding(imported: Imported) -> str:
    said = f"The file was read as {imported.encoding}."
    if is_unicode(imported.encoding):
        return said
    rows = [entry.row for entry in imported.entries]
    # Titles first, since their author knows them best.
    texts = [*(row.title for row in rows), *(f"{row.keywords} {row.text} {row.flavour}" for row in rows)]
    words = dict.fromkeys(word.strip('.,!?:;"()') for text in texts for word in text.split())
    shown = [quoted(word, 24) for word in words if not word.isascii()][:_MOST_WORDS]
    doubt = f"Check these words: {', '.join(shown)}. If they" if shown else "If any letters"
    return f"{said} {doubt} look wrong, save it as UTF-8 and try again."


def _translations(entries: tuple[Entry, ...]) -> list[str]:
    return [
        f"Read as a translation of {_counted(count, 'card')} of {pack}, matched by {how}. "
        "Each plays as its original, whatever its words say."
        for (pack, how), count in Counter(entry.matched for entry in entries if entry.matched).items()
    ]


def _unrecorded(entries: list[Entry]) -> list[str]:
    titles: dict[str, list[str]] = {}
    for entry in entries:
        if entry.unrecorded:
            titles.setdefault(entry.unrecorded, []).append(entry.card.title)
    lines = [f"{doubt}: {'; '.join(some)}" for doubt, some in titles.items()]
    return ["A pack.json has no rules text, so compare these with their pictures.", *lines] if lines else []


def _reason(entry: Entry) -> str:
    return entry.card.unplayable.removeprefix(f"Line {entry.row.line}: ")


def _line(entry: Entry, words: str) -> str:
    return f"Line {entry.row.line}, {entry.card.title}: {words}"


def _reading(entry: Entry) -> str:
    card = entry.card.untranslated()
    facts = card.type.title() + f" {card.title}" * bool(entry.matched)
    if card.pile == "pony":
        facts += f", {card.look.words()}" + (f", named {listed(card.names)}" if card.names else "")
    elif card.points is not None:
        facts += f", {_counted(card.points, 'point')}"
    return f"{'official ' * entry.official}{facts}. {card.text}"
