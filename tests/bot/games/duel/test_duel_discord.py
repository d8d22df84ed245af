"""Duels through the real bot, as their players see them."""

import pytest

from bot.games.duel.kit import DuelKit
from bot.games.kit import Focus
from bot.ui.panels.news import CatchUp
from engine.duel.cards.decks import starters
from engine.duel.cards.library import library
from engine.duel.computer.players import easy

CARDS = library()


def public_cards(state):
    cards = set()
    for side in state.sides:
        cards |= {side.hero, *side.stories, *side.retired, *side.resolving, *side.leaving, *side.shown}
        cards |= {scene.card for scene in side.scenes}
        cards |= {card for _, each in side.characters() for card in each.cards}
        cards |= {card for card, known in zip(side.deck, side.known, strict=True) if known == 2}
    return cards


def secrets(state, known):
    """The titles and texts of cards in hands and plans that nothing known would account for."""
    hidden = {card for side in state.sides for card in (*side.hand, *(x.card for x in side.plans if x))}
    innocent = " ".join(f"{CARDS[card].title} {CARDS[card].text}" for card in known)
    return {
        words
        for card in hidden
        for words in (CARDS[card].title, str(CARDS[card].text))
        if words not in innocent
    }


@pytest.mark.parametrize(
    "decks", [("Twilight Sparkle", "Fluttershy"), ("Pinkie Pie (BP03)", "Rarity (BP02)")]
)
async def test_a_whole_duel_leaks_no_hand_or_plan(server, tmp_path, decks):
    kit, (ann, bob, spectator) = DuelKit(tmp_path), server.people("Ann", "Bob", "Cat")
    await ann.slash("play", game="duel")
    await bob.press("Join")
    for person, deck in zip((ann, bob), decks, strict=True):
        await person.press("My choices")
        await person.choose("Deck", deck)
    await ann.press("Start")
    known = {ann: set(), bob: set(), spectator: set()}
    guarded, out_of_turn, called = set(), set(), set()
    while (match := await server.match()).prompt:
        state, seat = match.state, match.prompt.seat
        panel = await (ann, bob)[seat].slash("hand")
        for viewer, person in ((0, ann), (1, bob), (None, spectator)):
            known[person] |= public_cards(state) | set(() if viewer is None else state.sides[viewer].hand)
            known[person] |= {x.card for side in state.sides for x in side.plans if x and viewer in x.seen_by}
            seen = "\n".join(each.words for each in person.sees() if "Choices for" not in each.text)
            guarded |= (hidden := secrets(state, known[person]))
            assert not [words for words in hidden if words in seen]
        # A picture that is the same after every hidden card has been dealt afresh cannot show one.
        assert server.board().pictures == [kit.table.page(match.sample(None, 1).view(None)).pictures[0].data]
        news = CatchUp(await server.table(), seat).numbered
        assert panel.pictures == [kit.panel.picture(match.sample(seat, 1).view(seat), news, Focus()).data]
        if seat != match.active:
            call, wanted = server.messages()[-1], (ann, bob)[seat].id
            assert f"<@{wanted}>" in call.text
            if match.turn not in called:  # Somebody who has just answered is not pinged again.
                assert call.pinged == [wanted]
            called.add(match.turn)
            out_of_turn.add(match.prompt.key)
        assert await server.answer(easy(match, match.revision)) <= 3
    assert len(guarded) >= 8
    assert "boost" in out_of_turn
    winner = (ann, bob)[match.outcome.winners[0]]
    assert f"{winner.name} wins by reaching the end" in server.board().text
    assert "My hand" not in server.board().buttons
    stats = (await winner.slash("stats")).text
    assert "The Duel** · rating 1032\n1 win in 1 game" in stats
    assert "best" not in stats


async def test_a_pasted_list_is_checked_kept_and_dealt(server):
    ann = server.person("Ann")
    counts = starters()["rarity"].cards | {"SD01F-C01": 0, "SD01-GR01": 4}
    listed = "\n\n".join(f"{count}x {number.lower()}" for number, count in counts.items())
    await ann.slash("play", game="duel")
    await ann.press("My choices")
    refusal = await ann.paste("Paste a deck list", f"{listed}\n1 SD01-GR01", "Gems")
    assert "this has 51" in refusal.text
    assert "has 5 copies" in refusal.text
    await ann.press("My choices")
    await ann.paste("Paste a deck list", listed, "Gems")
    await ann.press("Leave")
    await server.restart()
    await ann.slash("play", game="duel")
    await ann.press("My choices")
    await ann.choose("Deck", "Gems")
    await ann.press("Add computer")
    await ann.press("Hard")
    await ann.press("Start")
    assert (await server.match()).state.sides[0].owned().count("SD01-GR01") == 4
    while (await server.match()).turn < 4:
        await server.answer()
    assert any(line for line in (await server.match()).state.sides[1].lines)


async def test_standing_orders_undo_a_restart_and_conceding(server):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob, game="duel", Pace="Untimed")
    await bob.slash("hand")
    await bob.press("More")
    await bob.press("Standing orders")
    await bob.choose("Boosts", "Automatic")
    await server.finish_turn()
    match, person = await server.match(), await server.asked()
    hand = match.view(match.active).hand
    await server.answer(easy(match, 0))
    await server.restart()
    await person.press("Undo")
    match = await server.match()
    assert (match.view(match.active).hand, match.standing_orders(1)[0][1]) == (hand, "automatic")
    await bob.leave()
    assert "Ann wins: Bob conceded" in server.board().text


async def test_inspect_tells_cards_of_one_title_apart(server):
    ann = server.person("Ann")
    spikes = [name for name in await ann.suggest("spike") if "SD01A-" in name]
    assert len(spikes) == 4
    assert "Farewell: Draw 2, then discard 1." in (await ann.slash("inspect", card="SD01A-U03")).text
