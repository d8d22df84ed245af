"""Scenes and fanfics, straight from events."""

import random
import re
from html.parser import HTMLParser
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.games.kit import Beat, Picture
from bot.games.kit.fanfic import Writer
from bot.games.kit.repertoire import Repertoire, line_id
from bot.games.kit.story import Chapter
from bot.games.shipfic.art.gallery import Entry, Index, art_folder, write_index
from bot.games.shipfic.kit import ShipficKit
from bot.games.shipfic.story.lines import narration
from bot.store.records import Seat, Story, TableRecord
from bot.tables.stories import MOST_LETTERS, standing
from bot.tables.table import Table
from bot.ui.posts import scenes
from engine.core.chance import Chance
from engine.core.events import Event
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.cards.premises import premises
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack
from tests.bot.games.shipfic.art.publisher import MANIFEST
from tests.bot.stories.games import PACKS, manuscript, played

TOM, TREE, SPA, BEACH = "core/tom", "core/bloomberg", "core/aloe-and-lotus", "core/beach-episode"
HOSTILE = '</p><script>alert(1)</script><img src="http://example.org/x"> ⟦0⟧ &amp; {a}'


@pytest.fixture
def kit(tmp_path):
    return ShipficKit(tmp_path)


@pytest.fixture(scope="module")
def game():
    return played(3, turns=9)


def table_of(kit, match=None):
    seats = [Seat(name="Ann", user_id=1), Seat(name="Bob", user_id=2)]
    record = TableRecord(game="shipfic", host=1, status="playing", seats=seats)
    return Table(record, kit, match or Match.start(SHIPFIC, Setup(2, 1, {"packs": PACKS})))


def pairing(pony=TOM, partner=TREE, ship=BEACH, seat=0):
    return Event.of("play.pair", seat, cards=[pony, partner, ship])


def play(*events):
    """One action."""
    events[0].opens = True
    return events


def won(goal="core/cargo-ship"):
    return Event.of("won", 0, cards=[goal], amounts={"points": 1})


def told(kit, *events, earlier=()):
    """The ids of the lines that a turn tells."""
    kit.story.beats(table_of(kit).view(None), events, earlier, lines := Repertoire(1))
    return set(lines.new.values())


def among(ids, occasion):
    return len(ids & set(map(line_id, narration()[occasion])))


def shown(table, *events):
    """The scene's text and its picture."""
    later = {line_id(line): 1 for line in premises()[BEACH].lines[1:]}
    screen = scenes.scene(table, {0: events}, 0, 0, Repertoire(1, heard=later), welcome=True, pictures=True)
    assert screen.room >= 0
    files = screen.for_sending()["files"]
    text = "\n".join(part.get("content", "") for part in screen.components()[0]["components"])
    return text, files[0].fp.read() if files else None


def install_art(kit, ids):
    """Noise, which is the worst that a picture can be for its size."""
    cards, folder = table_of(kit).view(None).cards, art_folder(kit.data_dir)
    folder.mkdir()
    Image.frombytes("RGB", (200, 276), random.Random(1).randbytes(200 * 276 * 3)).save(folder / "ab.jpg")
    entries = {
        card: Entry(
            title=cards[card].title, image="ab.jpg", flavour=f"Words of\n{card}.", credit="Card by Kite"
        )
        for card in ids
    }
    write_index(folder, Index(cards=entries))


def test_a_scene_tells_the_pairing_and_the_goal_with_no_small_print(kit):
    text, picture = shown(table_of(kit), pairing(), won())
    assert text.startswith("**Scene 1, by Ann**")
    assert "so that **Tom** and **Bloomberg** could lose a sandcastle" in text
    assert "**Tom** and **Bloomberg**" in text.partition("__Ann wins Cargo Ship (1 point)__")[2]
    assert "-#" not in text
    assert Image.open(BytesIO(picture)).size == (648, 176)


def test_a_title_with_its_own_stop_gets_no_second_in_the_alt_text(kit):
    view = table_of(kit).view(None)
    beats = kit.story.beats(view, [pairing(ship="core/now-kiss"), pairing()], (), Repertoire(0))
    assert kit.story.picture(view, beats).alt == (
        "Tom and Bloomberg, shipped by Now Kiss! Tom and Bloomberg, shipped by Beach Episode."
    )


def test_a_changeling_goes_by_its_disguise(kit):
    changeling = "core/changeling-unicorn"
    disguise = Event.of("disguise", 0, cards=[changeling, SPA], amounts={"half": 2})
    assert "**“Lotus” (Changeling in a wig)**" in shown(table_of(kit), pairing(changeling), disguise)[0]


def test_a_long_turn_stays_short_and_keeps_the_winning_play(kit):
    swap = Event.of("swap", 0, cards=[SPA, "core/gilda"])
    idle = [event for _ in range(15) for event in play(pairing())]
    text, picture = shown(table_of(kit), *idle, *play(pairing(ship="core/amnesia"), swap, won()), *idle)
    assert [line[0] for line in text.splitlines() if "\ufe0f" in line] == ["💫", "🔀", "🏆"]
    assert "**Tom** and **Bloomberg**" in text.partition("🏆")[2]
    assert len(picture) < 50_000


def test_a_winning_play_that_has_no_joke_is_told_as_a_fact(kit):
    text, _ = shown(table_of(kit), *play(Event.of("discard.grid", 0, cards=[TOM]), won()))
    assert re.search("✨.*Tom.*\n🏆", text)


def test_a_ship_that_is_played_too_often_repeats_no_line(kit):
    beats = kit.story.beats(table_of(kit).view(None), [pairing()] * 12, (), Repertoire(1))
    words = ["".join(beat.pieces()) for beat in beats]
    assert len(set(words[:10])) == 10
    assert words[10:] == ["⟦0⟧ ships Tom with Bloomberg, using Beach Episode."] * 2


@pytest.mark.parametrize(
    ("one", "other", "occasion"),
    [
        ("nightmare-moon", "queen-chrysalis", "villains"),
        ("nightmare-moon", "lyra", "one-villain"),
        ("lyra", "tom", "object"),
        ("super-spy-twilight", "private-eye-twilight", "versions"),
        ("princess-luna", "princess-celestia", "royals"),
    ],
)
def test_a_turn_remarks_once_on_who_is_paired(kit, one, other, occasion):
    assert among(told(kit, *[pairing(f"core/{one}", f"core/{other}")] * 2), occasion) == 1
    assert among(told(kit, pairing("core/lyra", "core/bon-bon")), occasion) == 0


def test_a_couple_who_parted_in_an_earlier_turn_are_noticed(kit):
    swap = Event.of("swap", 1, cards=[TOM, SPA, TREE, TOM], amounts={"break-ups": 1})
    assert among(told(kit, pairing(), earlier=[swap]), "reunited") == 1
    assert among(told(kit, pairing()), "reunited") == 0


def test_a_fanfics_plot_follows_its_lead_and_recalls_only_what_happened(kit):
    lyra, gilda = "core/lyra", "core/gilda"
    parting = Event.of("discard.ship", 0, cards=[BEACH, lyra, TOM], amounts={"break-ups": 1})
    turns = [pairing(SPA, TREE), pairing(lyra, TOM), pairing(lyra, gilda), parting, pairing(lyra, SPA)]
    chapters = [Chapter([each], [Beat("", "", parted=[lyra, TOM])] * (each is parting)) for each in turns]
    plot = kit.story.plot(table_of(kit).view(None), chapters, Repertoire(1))
    for number, occasion in enumerate(("enter", "again", "doom", "rebound"), 2):
        assert plot.links[number].words.template in narration()[occasion]
        assert "Lyra" in str(plot.links[number].words)
    assert plot.links[5].words.arguments["chapter"] == 4
    assert "Tom" in plot.links[5].words.arguments["b"]
    (opening,), (fate, closing) = plot.opening, plot.ending
    assert "Lyra" in str(opening.words)
    assert fate.words.template in narration()["gone"]
    assert (
        closing.words.template == narration()["closing"][narration()["opening"].index(opening.words.template)]
    )


def test_printed_cards_are_shown_with_their_flavour_and_credit(kit):
    install_art(kit, [TOM, TREE, BEACH])
    text, picture = shown(table_of(kit), pairing(), pairing(), pairing())
    assert "> *Words of core/beach-episode.*" in text
    assert "> *Tom: Words of core/tom.*" in text
    assert "\n-# Card by Kite\n" in text
    assert Image.open(BytesIO(picture)).height > 500
    assert len(picture) <= 50_000


def test_a_fan_ship_shows_its_authors_flavour_as_text(kit):
    pack = read_pack(MANIFEST, "Breeze").pack
    ship = pack.cards[1].model_copy(update={"flavour": "@everyone **Hats**\n# everywhere."})
    stored = pack.model_copy(update={"cards": (ship,)}).model_dump_json()
    match = Match.start(SHIPFIC, Setup(2, 1, {"packs": ["core", pack.id]}, [stored]))
    text, _ = shown(table_of(kit, match), pairing(ship=ship.id))
    assert "**Tom**" in text
    assert "> *@\u200beveryone \\*\\*Hats\\*\\* # everywhere.*" in text


def test_the_largest_scene_fits_one_message(kit):
    install_art(kit, [TOM, TREE, BEACH])
    table = table_of(kit)
    table.record.stories = [Story(turn=0, user_id=1, name="*" * 32, words="*" * MOST_LETTERS)] * 12
    assert shown(table, *[pairing()] * 30)[0].count("\\*" * MOST_LETTERS) == 2


def test_what_stands_after_undos_is_what_happened():
    undone = set()
    for seed in range(4):
        match, dice = Match.start(SHIPFIC, Setup(2, seed, {"packs": PACKS})), random.Random(seed)
        chance = Chance(seed)
        log, truth, before = [], [], []
        for _ in range(60):
            if not match.prompt:
                break
            if match.can_undo(match.active) and dice.random() < 0.35:
                log += (undo := match.undo(match.active))
                undone.add(undo[0].name)
                # Back to when the game was last as it is now.
                while (earlier := before.pop())[0] != (SHIPFIC.dump(match.state), match.prompt.key):
                    pass
                del truth[earlier[1] :]
            else:
                before.append(((SHIPFIC.dump(match.state), match.prompt.key), len(truth)))
                events = match.answer(match.prompt.seat, match.prompt.random(chance))
                log, truth = log + events, truth + events
        assert standing(log) == truth
    assert undone >= {"undo.play", "undo.ending"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.sources, self.words = [], [], ""
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.words += data * (self.lasttag != "style")


def test_a_fanfic_has_a_chapter_a_round_and_keeps_hostile_words_as_words(kit, game):
    match, events = game
    names = {0: "<b>Ann", 1: "بوب", 2: "卡尔"}
    quoted = {1: ("<i>", HOSTILE), 4: ("بوب", "كان يا ما كان 🦄")}
    fanfic = Writer(kit, match.view(None), manuscript(match, events, told=quoted, names=names)).write(2**23)
    page = Page(fanfic.html)
    assert len(re.findall(r"Chapter \d", page.words)) == 3
    assert fanfic.title in page.words
    assert all(
        words in page.words for words in (HOSTILE, "كان يا ما كان 🦄", "<b>Ann", "卡尔", "Most shipped")
    )
    assert not {"script", "i"} & set(page.tags)
    assert page.tags.count("figure") > 9
    assert page.sources
    assert all(source.startswith("data:image/") for source in page.sources)


def test_pictures_give_way_to_the_upload_limit(kit, game):
    match, events = game
    whole = Writer(kit, match.view(None), manuscript(match, events)).write(2**23).html
    limit = len(whole) // 2
    tight = Writer(kit, match.view(None), manuscript(match, events)).write(limit).html
    assert len(tight) <= limit
    assert b"background-image" in tight
    assert Page(tight).words == Page(whole).words


def test_a_heavy_final_grid_cannot_take_the_file_past_the_limit(kit, game, monkeypatch):
    match, events = game
    noise = Image.frombytes("RGB", (600, 600), random.Random(1).randbytes(600 * 600 * 3))
    noise.save(file := BytesIO(), "JPEG", quality=100, subsampling="4:4:4")
    grid = Picture(file.getvalue(), "jpg", "The grid")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100_000)
    monkeypatch.setattr(kit.table, "summary", lambda _: SimpleNamespace(pictures=[grid]))
    html = Writer(kit, match.view(None), manuscript(match, events[:20])).write(700_000).html
    assert len(html) <= 700_000 < len(grid.data)
    assert b'alt="The grid"' in html


def test_awards_are_counted_from_the_events(kit):
    swap = Event.of("swap", 1, cards=[TOM, SPA, TOM, TREE, TOM, "core/gilda"], amounts={"break-ups": 2})
    events = [pairing(), pairing(SPA, TOM, seat=1), pairing("core/gilda", TOM, seat=1), swap]
    awards = {
        str(title): (str(winner), str(why))
        for title, winner, why in kit.story.awards(table_of(kit).view(None), events)
    }
    assert awards == {
        "Most shipped": ("Tom", "3 pairings, and needs a nap."),
        "Busiest matchmaker": ("⟦1⟧", "2 pairings, and no regrets."),
        "Biggest break-up": ("Tom", "2 couples parted at a stroke, on turn 1."),
        "Unluckiest in love": ("Tom", "2 break-ups. Send ice cream."),
    }
