"""What a newcomer on a phone needs: no wasted click, and the words that matter beside the controls."""

from tests.bot.driver import GALLERY, SELECT, TEXT, flatten
from tests.engine.shipfic.positions import position, row


async def seated_at(server, **keys):
    """Ann's panel at a laid-out position, with hints on."""
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob, Allow=["Hints", "Previews"])
    async with server.tables.change((await server.table()).record.id) as table:
        table.events = []
        table.begin(position(**keys))
    return ann, await ann.slash("hand")


def foot(panel):
    """The words between the last picture and the controls."""
    parts = list(flatten(panel.stored.components))
    last = max(at for at, part in enumerate(parts) if part["type"] == GALLERY)
    return "\n".join(part["content"] for part in parts[last:] if part["type"] == TEXT)


async def test_a_computer_sits_down_at_one_click_and_its_panel_starts_the_game(beach):
    ann = beach.person("Ann")
    assert "Add computer" in (await ann.slash("play")).text
    panel = await ann.press("Add computer")
    assert "2. **🤖 Inkblot** · easy computer" in beach.board().text
    await ann.press("Add computer")
    for label in ("Hard", "Easy", "Easy", "Hard"):
        await ann.press(label)
    seats = (await beach.table()).record.seats[1:]
    assert [(s.name, s.computer) for s in seats] == [("🤖 Inkblot", "easy"), ("🤖 Plot Bunny", "hard")]
    await ann.press("Start")
    assert "End turn" in panel.buttons


async def test_only_the_host_changes_a_computer_and_only_in_the_lobby(beach):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("play")
    panel = await ann.press("Add computer")
    (hard,) = (part for part in flatten(panel.stored.components) if part.get("label") == "Hard")
    assert "Only the host" in (await bob.forge(hard["custom_id"])).text
    await ann.press("Start", on=beach.board())
    assert "already started" in (await ann.press("Hard", on=panel)).text


async def test_somebody_alone_with_computers_has_hints_unless_they_say_no(beach):
    ann, bob = beach.people("Ann", "Bob")
    await ann.slash("play")
    await ann.press("Add computer")
    assert "**Allow:** Hints" in beach.board().text
    await bob.press("Join")
    assert "Hints" not in beach.board().text
    await bob.press("Leave")
    await ann.press("Options")
    await ann.choose("Allow")
    await ann.press("Start")
    assert "Hint" not in (await ann.press("My hand")).buttons


async def test_the_lobby_gives_the_target_as_a_number_and_calls_only_an_empty_menu_none(server):
    host, *others = server.people("Ann", "Bob", "Cyd", "Dee")
    await host.slash("play")
    assert "/tutorial" in server.board().text
    assert "The usual (11 points)" in server.board().text
    for person in others:
        await person.press("Join")
    assert "The usual (9 points)" in server.board().text
    menus = [part["placeholder"] for part in (await host.press("Options")).parts(SELECT)]
    assert menus == ["Packs", "Variants: none", "Target score", "Pace", "Time away", "Allow"]


async def test_a_hint_stays_beside_the_controls_until_its_steps_are_taken(server):
    hand = ("Tom", "Bloomberg", "Detention", "Now Kiss!")
    ann, panel = await seated_at(server, goals=("Cargo Ship",), hand=hand)
    await ann.press("Hint")
    for _ in range(10):
        if "Ann wins" not in panel.text:
            assert "You can win Cargo Ship" in foot(panel)
            await ann.pick("💡")
    assert "Ann wins Cargo Ship" in panel.text
    assert "💡" not in panel.text


async def test_a_question_that_follows_one_with_no_choice_says_what_it_is_about(server):
    ponies = row("Lyra", "Druid Fluttershy", "Broken-Wing Rainbow Dash", "Gilda", "Tsundere Rainbow Dash")
    packs = [pack.id for pack in server.tables.kits["shipfic"].cards.packs() if not pack.browse_only]
    ann, panel = await seated_at(server, packs=packs, hand=("Swift Sketch", "Detention", "Tom"), **ponies)
    await ann.pick("Swift Sketch", "♥ M")
    assert "Swift Sketch: keep swapping until one chain holds" in foot(panel)
    assert "Tsundere Rainbow Dash swaps with whom?" in foot(panel)


async def test_a_turn_opens_with_what_the_last_player_did(server):
    hands = {"hand": ("Mortal Celestia", "Detention"), "other_hand": ("Tom", "Now Kiss!")}
    await seated_at(server, goals=("Hot for Teacher",), goal_deck=("Rodeo",), **hands)
    await server.finish_turn()
    panel = await (await server.asked()).slash("hand")
    assert "Ann wins Hot for Teacher" in panel.text
    assert "New Goal: Rodeo" in (await (await server.asked()).press("More")).text


async def test_a_lesson_gives_one_instruction_beside_the_grid_and_the_hand(server):
    panel = await server.person("Ann").slash("tutorial")
    assert "Tap **Bon Bon** and **Beach Episode**" in foot(panel)
    (alt,) = panel.alts
    assert "Bon Bon" in alt


async def test_one_tap_gives_the_scores_and_each_goals_whole_title(server):
    ann, _ = await seated_at(server, goals=("It's Magical: Horns Are Touching",))
    panel = await ann.press("More")
    assert "Bob has 0 · First to 11 points" in panel.text
    assert "It's Magical: Horns Are Touching**" in panel.text


async def test_a_winners_panel_ends_with_the_scores(server):
    hand = ("Mortal Celestia", "Detention")
    _, panel = await seated_at(server, goals=("Hot for Teacher",), hand=hand, target=2)
    await server.answer()
    assert "The game is over" in panel.text
    assert "**Bob** · 0 points" in panel.text


async def test_the_text_form_has_the_hand_on_its_first_page_however_large_the_grid(server):
    ponies = [
        card.title for card in server.tables.kits["shipfic"].cards.packs()[0].cards if card.type == "pony"
    ]
    ann, _ = await seated_at(server, hand=(ponies[0], "Detention"), **row(*ponies[1:25]))
    await ann.slash("settings")
    await ann.choose("How", "Text only")
    panel = await ann.slash("hand")
    assert any(label.startswith("Read on (1/") for label in panel.buttons)
    assert "Ship: Detention" in panel.text


async def test_the_lobby_explains_its_start_and_variants_and_the_options_can_start_it(server):
    ann, bob = server.people("Ann", "Bob")
    await ann.slash("play")
    await bob.press("Join")
    panel = await ann.press("Options")
    await ann.choose("Packs", "Core", "Multiplicity")
    await ann.choose("Start card", "Book Nerd")
    await ann.choose("Variants", "Greased Lightning")
    assert "Book Nerd Twilight\n-# Goals score 1 point more.\n" in server.board().text
    assert "Greased Lightning\n-# Goals refill at once" in server.board().text
    await ann.press("Start the game")
    assert "in force: Book Nerd Twilight" in panel.text
    assert "Book Nerd Twilight: Goals score 1 point more." in (await ann.press("More")).text


async def test_a_vacated_seat_says_how_to_take_it(server):
    ann, bob, cyd = server.people("Ann", "Bob", "Cyd")
    await server.start(ann, bob, cyd)
    await cyd.leave()
    assert "Cyd has left · **Join** takes the seat" in server.board().text
