"""Reports from which a fault can be replayed: `python -m bot.tables.faults.reports FILE`."""

import logging
import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from bot.games.registry import load_kit
from engine.core.match import Match
from engine.core.save import Entry, Save

log = logging.getLogger(__name__)
_MOST_KEPT = 200


class Report(BaseModel):
    format: int = 1
    game: str
    save: Save | None
    entries: list[Entry] = []
    """What was entered since the save. The last one failed."""
    error: str = ""
    """Its kind and where it was raised. Its message could quote a player, and a replay gives it again."""


def _where(error: BaseException) -> str:
    return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])


def file_report(data_dir: Path, table_id: int, report: Report, error: BaseException) -> None:
    report.error = _where(error)
    path = data_dir / "reports" / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-table-{table_id}.json"
    try:
        path.parent.mkdir(exist_ok=True)
        path.touch(mode=0o600)  # It holds every hand.
        path.write_text(report.model_dump_json(), "utf-8")
        for old in sorted(path.parent.glob("*.json"))[:-_MOST_KEPT]:
            old.unlink()
        advice = f"Replay it with: python -m {__name__} {path}"
    except OSError as failure:
        advice = f"Its report could not be written: {failure}"
    log.error("Table %d met a fault. %s", table_id, advice, exc_info=error)


def drop_reports(data_dir: Path, before: float) -> None:
    """They hold a server's own cards, so they must not outlast the rest of its data."""
    for path in data_dir.glob("reports/*.json"):
        with suppress(OSError):
            if path.stat().st_mtime < before:
                path.unlink()


def replay(path: Path) -> Match | None:
    """Raises the fault again, unless it has been mended."""
    report = Report.model_validate_json(path.read_bytes())
    if report.save is None:
        return None
    match = Match.load(load_kit(report.game, path.parent.parent).game, report.save)
    for entry in report.entries:
        assert entry.seat is not None
        if entry.kind == "answer":
            match.answer(entry.seat, entry.ids)
        elif entry.kind == "timeout":
            match.time_out()
        else:
            (match.join if entry.kind == "join" else match.leave)(entry.seat)
    return match


if __name__ == "__main__":
    print("The moves replay without a fault." if replay(Path(sys.argv[1])) else "No game had been dealt.")
