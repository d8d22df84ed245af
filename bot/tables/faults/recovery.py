"""Opening a table's save, when it may be damaged or the rules may have changed."""

from collections.abc import Callable

from bot.store.closing import Closed
from bot.store.tables import Row
from bot.tables.table import Table
from engine.core.errors import BadSave, NewerSave
from engine.core.match import Match
from engine.core.save import Save
from engine.core.text import Text


def open_match(table: Table, row: Row, report: Callable[[Save, Exception], None]) -> None:
    """The latest save, or else the one before. The log says if either was not as it was left."""
    record, game = table.record, table.kit.game
    for position in filter(None, (row.position, row.previous_position)):
        save = Save(row.cards or "", position)
        table.stored = table.stored._replace(save=save)
        try:
            table.match = match = Match.load(game, save)
        except NewerSave:
            raise  # Not damaged, so it must be left as it is.
        except Exception as error:
            if record.status != "over":
                report(save, error)
            continue
        # One copy of the cards, for every table that has them.
        shared = match.save() if match.migrated else save._replace(cards=game.dump_cards(match.state))
        table.stored = table.stored._replace(save=shared)
        if position is not row.position:
            match.revision += 2
            table.note("table.gone-back")
            for number, seat in enumerate(record.seats):
                seat.vacated = seat.vacated or number not in match.seated()
        elif match.restarted:
            table.note("table.restarted")
        table.moved = bool(table.unsaved)
        if table.moved:
            for number in match.seated():
                if record.status == "playing" and record.seats[number].vacated:
                    match.leave(number)
        return
    if record.kind == "tutorial":
        raise BadSave(Text("Your tutorial could not be opened."))
    if record.status != "over":
        table.note("table.damaged")
        table.close(Closed.DAMAGED)
