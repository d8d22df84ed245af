"""docs/packs.md promises only what works."""

import re

from engine.shipfic.importing import read_pack, report
from engine.shipfic.importing.reports.suggestions import wordings
from tests.engine.shipfic.importing.invented import HARBOUR, entries, row
from tests.engine.shipfic.importing.publisher import ROOT

MANUAL = (ROOT / "docs/packs.md").read_text("utf-8")


def examples(heading):
    section = MANUAL.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    lines = re.findall(r"^\| (.*?) \|(.*)", section, re.MULTILINE)
    return [(label, text) for label, cell in lines for text in re.findall("`(.*?)`", cell)]


def test_every_example_sentence_is_playable():
    rows = [row("Goal", text) for _, text in examples("Goals")]
    rows += [
        row(kind, text, symbols="") for kinds, text in examples("Powers") for kind in kinds.split(" or ")
    ]
    assert len(rows) > 60
    assert [entry.card.unplayable for entry in entries(*rows) if entry.card.unplayable] == []


def test_the_example_rows_report_and_scenario_are_real():
    rows = re.findall(r"^\w+`.*", MANUAL, re.MULTILINE)
    assert [entry.card.unplayable for entry in entries(*rows)] == ["", "", ""]
    shown = re.findall(r"^  ((?:Line )?\d.*)", MANUAL, re.MULTILINE)
    assert len(shown) == 4
    assert set(shown) <= {line for _, lines in report(read_pack(HARBOUR.read_bytes())) for line in lines}
    assert re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1] in HARBOUR.with_suffix(".toml").read_text()


def test_the_examples_are_the_wordings_that_the_report_suggests():
    for kind, heading in (("goal", "Goals"), ("power", "Powers")):
        assert wordings(kind) == [text for _, text in examples(heading) if not text.startswith("{")]
