"""`Erase my data`, from every state that a member can be in."""

import pytest

from bot.store.backup import back_up
from engine.duel.cards.decks import starters

MARK = "Zephyrine"
"""In their name, and in the names of their list and their table."""
LIST = "\n".join(f"{count}x   {number}" for number, count in starters()["rarity"].cards.items())


async def table_action(host, player, *labels):
    await host.slash("table")
    await host.choose("Remove", player.name)
    for label in labels:
        await host.press(label)


async def in_a_lobby(server, member, other):
    await other.slash("play", game="duel")
    await member.press("Join")
    await member.press("My choices")
    await member.paste("Paste a deck list", LIST, MARK)


async def in_a_duel(server, member, other):
    await in_a_lobby(server, member, other)
    await other.press("Start")


async def having_conceded(server, member, other):
    await in_a_duel(server, member, other)
    await member.leave()


async def in_a_rematch(server, member, other):
    await having_conceded(server, member, other)
    await member.press("Rematch")


async def replaced_in_a_lobby(server, member, other):
    await in_a_lobby(server, member, other)
    await table_action(other, member, "Replace with easy computer", "Yes, replace")


async def replaced_in_a_duel(server, member, other):
    await in_a_duel(server, member, other)
    await table_action(other, member, "Replace with easy computer", "Yes, replace")


async def removed_from_a_lobby(server, member, other):
    await in_a_lobby(server, member, other)
    await table_action(other, member, "Remove", "Yes, remove")


async def removed_from_a_duel(server, member, other):
    await in_a_duel(server, member, other)
    await table_action(other, member, "Remove", "Yes, call it off")


async def having_closed_their_lobby(server, member, other):
    await member.slash("play", name=f"{MARK}'s night")
    await member.slash("leave")


async def having_pasted_for_a_computer_and_left(server, member, other):
    await member.slash("play", game="duel")
    await member.press("Add computer")
    await member.press("My choices")
    await member.press("Choose for 🤖 Inkblot")
    await member.paste("Paste a deck list", LIST, MARK)
    await member.slash("leave")


async def having_left_a_game_that_goes_on(server, member, other):
    await server.start(member, other, server.person("Cyd"))
    await server.answer()
    await member.leave()


async def having_had_their_seat_taken(server, member, other):
    await having_left_a_game_that_goes_on(server, member, other)
    await server.person("Dee").press("Join")


async def having_had_their_seat_taken_in_a_game_that_ended(server, member, other):
    await having_had_their_seat_taken(server, member, other)
    for person in list(server.everyone.values())[2:]:
        await person.leave()


async def in_the_tutorial_and_offering_a_pack(server, member, other):
    await member.slash("tutorial")
    await member.slash("packs", upload=("Few.pon", b"Pony`p.png`Female!Unicorn`Baker`Baker``"))


def stored(server):
    """Every byte of every file, free pages included."""
    return b"".join(path.read_bytes() for path in server.data_dir.rglob("*") if path.is_file())


async def erase(member):
    await member.slash("settings")
    await member.press("Erase my data")
    return await member.press("Yes, erase it all")


@pytest.mark.parametrize(
    "state",
    [
        in_a_lobby,
        in_a_duel,
        having_conceded,
        in_a_rematch,
        replaced_in_a_lobby,
        replaced_in_a_duel,
        removed_from_a_lobby,
        removed_from_a_duel,
        having_closed_their_lobby,
        having_pasted_for_a_computer_and_left,
        having_left_a_game_that_goes_on,
        having_had_their_seat_taken,
        having_had_their_seat_taken_in_a_game_that_ended,
        in_the_tutorial_and_offering_a_pack,
    ],
)
async def test_erasing_leaves_no_trace(server, state):
    member, other = server.person(MARK, manage_guild=True), server.person("Bob")
    await member.slash("settings")
    await member.choose("Where you play", "By DM")
    await state(server, member, other)
    traces = [MARK.encode(), LIST[:12].encode(), str(member.id).encode(), member.id.to_bytes(8)]
    assert any(trace in stored(server) for trace in traces)
    back_up(server.data_dir, server.data_dir / "backup.db")
    await erase(member)
    assert [trace for trace in traces if trace in stored(server)] == []


async def test_the_others_keep_their_game_and_their_record(beach):
    ann, bob, cyd = beach.people("Ann", "Bob", "Cyd")
    await beach.start(ann, bob, cyd, Target="2")
    await beach.answer(("Pebble 0/0/",))
    await beach.answer(("Pebble 0/1/",))
    await beach.start(ann, bob, cyd)
    await erase(ann)
    assert await beach.asked() is bob
    assert "0 wins in 1 game" in (await bob.slash("stats")).text


async def test_a_fault_in_the_game_does_not_stop_an_erasure(beach, monkeypatch):
    member, bob = beach.people(MARK, "Bob")
    await beach.start(member, bob)
    monkeypatch.setattr("bot.tables.people.seats.vacate", lambda table, seat, **_: {}[table.name(seat)])
    with beach.expecting_errors():
        await erase(member)
    assert list(beach.data_dir.glob("reports/*"))
    assert MARK.encode() not in stored(beach)
