"""/inspect and /rules."""


async def test_inspect_forgives_typos_and_parts_of_names_with_no_game_running(server):
    ann = server.person("Ann")
    wanted = {
        "cherilee": "Cheerilee",
        "DERPY hoov": "Derpy Hooves",
        "chrysalis queen": "Queen Chrysalis",
        "big mac": "Big Macintosh",
        "bonbon": "Bon Bon",
        "its not exactly cheating": "It's Not EXACTLY Cheating",
        "core/zecora": "Zecora",
    }
    for typed, title in wanted.items():
        assert any(name.startswith(title) for name in list(await ann.suggest(typed))[:3]), typed
    value = (await ann.suggest("derpy hooves"))["Derpy Hooves · Core 1.1.5"]
    page = await ann.slash("inspect", card=value)
    assert page.text.startswith("### Derpy Hooves")
    assert (page.private, len(page.pictures), "Rulings" in page.text) == (True, 1, True)
    assert len(await ann.suggest("")) == 25
    assert await ann.suggest("?!" * 50) != {}
    assert "No card or rule is" in (await ann.slash("inspect", card="@everyone qqqq")).text


async def test_inspect_puts_this_tables_cards_first_and_never_another_players_hand(server):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob)
    state = (await server.match()).state
    mine, theirs = ({state.cards[card].title for card in player.hand} for player in state.players)
    offered = [name.split(" · ")[0] for name in await ann.suggest("")]
    assert set(offered[:7]) == mine
    assert not theirs & set(offered[:11])
    assert next(iter(await bob.suggest("twilight"))).startswith(("Fanfic Author Twilight", *theirs))
    assert "On the grid" in (await bob.slash("inspect", card="fanfic author twilight")).text

    panel = await ann.slash("hand")
    await ann.press("More")
    cards = await ann.press("Cards")
    assert cards.id != panel.id
    assert (await ann.choose("Cards", title := min(mine))).text.startswith(f"### {title}")


async def test_inspect_cannot_be_spammed(beach):
    ann = beach.person("Ann")
    replies = [(await ann.slash("inspect", card="x")).text for _ in range(31)]
    assert ["too quickly" in reply for reply in replies] == [False] * 30 + [True]


async def test_every_page_of_every_games_rules_is_shown_whole(server):
    ann = server.person("Ann")
    for game, kit in server.tables.kits.items():
        reply = await ann.slash("rules", game=game)
        for page in kit.rules:
            if len(kit.rules) > 1:
                await ann.choose("More rules", str(page.title))
            assert str(page.markdown).strip() in reply.text


async def test_every_command_answers_bare_with_no_table_in_a_channel_and_in_a_dm(server):
    ann = server.person("Ann")
    commands = ann.member.available_commands(server.channel)
    names = (
        "board card deck hand inspect leave packs play privacy puzzle rules settings setup ship stats table "
        "tables tutorial"
    )
    assert sorted(commands) == names.split()
    for command in sorted(commands, key=lambda command: command == "play"):
        assert (await ann.slash(command)).private
    ann.channel = ann.dm
    for command in ann.member.user.available_commands():
        assert (await ann.slash(command)).text
