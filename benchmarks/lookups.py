"""`/inspect`'s autocomplete through simcord, letter by letter, in a server with 10,000 uploaded cards.

`lookups` types seven searches letter by letter at a running table, through simcord in one process, and times
the handler. The uploads are as many as a server's search holds. Suggestions wait 1.5 seconds for them to be
indexed, and then do without those that are not.
"""

import random
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

import pytest

from benchmarks.timing import percentile
from bot.commands.reference import inspection
from bot.packs.catalogue import MOST_CARDS_IN_MEMORY
from bot.store.guilds import GuildPack
from engine.shipfic.cards.card import Pack
from engine.shipfic.cards.library import official_packs
from tests.bot.driver import serve

PACKS = 10
TYPED = ("applejack", "Mane 6", "female unicorn swap", "cherilee", "what is a chain", "pony", "xqzzy plugh")


def _upload(number: int) -> Pack:
    """The official cards over and over. Each title gains an invented word, for a large vocabulary."""
    name, chance = f"fan-{number}", random.Random(number)
    models = cycle(card for pack in official_packs().values() for card in pack.cards if card.type != "start")
    made = []
    for n in range(MOST_CARDS_IN_MEMORY // PACKS - 1):  # A pack takes the room of one card.
        card, word = next(models), "".join(chance.choices("abcdefghilmnoprstu", k=7))
        made.append(card.model_copy(update={"id": f"{name}/{n}", "title": f"{word.title()} {card.title}"}))
    return Pack(format=1, id=name, title=name, cards=tuple(made))


async def autocomplete(*, quick: bool) -> dict[str, float]:
    """Time in the handler, at a running table. The first letter waits for the packs to be indexed."""
    taken, cpu, suggest = [], [], inspection.suggest

    async def timed(ctx, typed):
        began, cpu_began = time.perf_counter(), time.process_time()
        choices = await suggest(ctx, typed)
        taken.append((time.perf_counter() - began) * 1000)
        cpu.append((time.process_time() - cpu_began) * 1000)
        return choices

    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(inspection, "suggest", timed)
        async with serve(Path(folder), patch) as server:
            ann, bob = server.people("Ann", "Bob")
            await server.start(ann, bob)
            guilds, guild_id = server.tables.store.guilds, server.guild.id
            for pack in map(_upload, range(PACKS)):
                listed = GuildPack(0, "shipfic", pack.id, pack.title, len(pack.cards))
                offered = await guilds.offer(guild_id, ann.id, 0, listed, "", pack.model_dump_json())
                await guilds.confirm(guild_id, listed._replace(id=offered))
            await ann.suggest("a")
            packs = await server.tables.catalogue.packs(server.tables.kit("shipfic"), guild_id)
            for typed in TYPED * (1 if quick else 3):
                for length in range(len(typed) + 1):
                    await ann.suggest(typed[:length])
            assert any("fan-9" in label for label in await ann.suggest(pack.cards[-1].title))
    rest = taken[1:]
    return {
        "autocomplete_uploaded_cards": sum(each.count for each in packs if each.id.startswith("fan-")),
        "indexing_uploads_ms": cpu[0],
        "autocomplete_median_ms": median(rest),
        "autocomplete_p99_ms": percentile(rest, 0.99),
        "autocomplete_cpu_median_ms": median(cpu[1:]),
        "autocomplete_cpu_p99_ms": percentile(cpu[1:], 0.99),
    }
