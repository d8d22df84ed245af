"""Every scenario in `rules/scenarios/`, with the templates filled in."""

import json
import tomllib
from functools import cache
from pathlib import Path

from engine.shipfic.cards.library import official_packs
from engine.shipfic.scenario.position import lay_out
from engine.shipfic.scenario.runner import packs_for, read_file
from engine.shipfic.scenario.schema import Scenario

FOLDER = Path(__file__).parent / "rules" / "scenarios"
PACKS = [pack for pack in official_packs().values() if not pack.browse_only]
CARDS = [card for pack in PACKS for card in pack.cards]


def expand(template):
    for name in template.pop("each"):
        (card,) = (card for card in CARDS if name in (card.id, card.title))
        fields = {**template, "packs": [*template.get("packs", ()), card.pack]}
        fields["name"] = fields["name"].replace("CARD", name)
        yield Scenario.model_validate_json(json.dumps(fields).replace('"CARD"', json.dumps(card.id)))


@cache
def scenarios():
    templates = tomllib.loads((FOLDER / "templates" / "standard-powers.toml").read_text("utf-8"))["scenario"]
    written = [scenario for path in sorted(FOLDER.glob("*.toml")) for scenario in read_file(path)]
    return [*written, *(scenario for template in templates for scenario in expand(template))]


def opening(scenario):
    return lay_out(scenario, packs_for(scenario, FOLDER))
