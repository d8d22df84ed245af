"""A member's zip, from their draft to a game."""

import os

from bot.store.uploads import cards_in_use
from tests.bot.commands.test_packs import BAKERY
from tests.bot.games.shipfic.zips import GREEN, RED, png, shows, zipped


def bakery(colour):
    return "cards.zip", zipped({"cards.pon": BAKERY, "p.png": png(colour), "g.png": png(colour)})


async def test_a_member_offers_a_zip_and_a_game_keeps_its_pictures_when_it_is_replaced(server):
    admin, ann = server.person("Admin", manage_channels=True, manage_guild=True), server.person("Ann")
    report = await ann.slash("packs", upload=bakery(RED), name="Ann's Bakery")
    assert (report.private, "Add pack" in report.buttons) == (True, False)
    assert "19 of 36 cards have a picture" in report.text
    assert shows(report.pictures[0], RED)
    await ann.press("See the cards")
    assert "Baker G" in (await ann.press("Next (1/6)")).alts[0]
    await ann.press("Back")
    await ann.press("Offer to the admins")
    await server.restart()

    await admin.slash("packs")
    await admin.press("Offered packs (1)")
    assert (await admin.choose("Read a pack", "Ann's Bakery")).pinged == []
    await admin.press("Add pack")
    assert "35 cards, 0.0 MB of pictures" in (await admin.press("Uploaded packs")).words
    await server.start(admin, ann, Packs=["Ann's Bakery", "Multiplicity"])

    await admin.slash("packs", upload=bakery(GREEN), name="Ann's Bakery")
    await admin.press("Replace pack")
    for path in server.data_dir.rglob("*.jpg"):
        os.utime(path, (0, 0))
    server.tables.kit("shipfic").uploads.tidy(cards_in_use(server.data_dir))
    assert shows((await ann.slash("inspect", card="Baker A")).pictures[0], RED)


async def test_a_spreadsheet_is_read_alone_or_in_a_zip_with_its_pictures(server):
    admin = server.person("Admin", manage_guild=True)
    sheet = b"Name;Type;Gender;Power;Image\r\nFern;Pony;Female;You may draw 2 cards.;fern.png\r\n"
    assert "draw 2 cards" in (await admin.slash("packs", upload=("Garden.csv", sheet))).text
    files = zipped({"club/Garden.CSV": sheet, "club/fern.png": png(RED)})
    assert shows((await admin.slash("packs", upload=("Garden.zip", files))).pictures[0], RED)
    workbook = zipped({"xl/workbook.xml": b"<workbook/>"})
    assert "download it as CSV" in (await admin.slash("packs", upload=("Garden.xlsx", workbook))).text
