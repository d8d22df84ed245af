"""What a finished game adds to `/stats`."""

from bot.store.tables import Result
from bot.tables.table import Table


def results(table: Table) -> list[Result]:
    """Those who left have played and lost. A game that was called off counts for nobody."""
    outcome = table.match.outcome if table.begun else None
    if outcome is None:
        return []
    found = {seat.user_id: Result(seat.user_id, False, None) for seat in table.record.former if seat.user_id}
    for number, seat in enumerate(table.record.seats):
        if seat.user_id and not (seat.vacated and seat.user_id in table.record.members):
            score = outcome.scores[number] if number < len(outcome.scores) else None
            found[seat.user_id] = Result(seat.user_id, number in outcome.winners and not seat.vacated, score)
    return list(found.values())
