"""The privacy statement."""

from pathlib import Path

from bot.commands.members.privacy import PAGES, document

DOC = Path(__file__).parents[3] / "docs" / "privacy.md"


def test_the_manual_holds_what_the_bot_says():
    assert DOC.read_text("utf-8").strip() == document(), (
        "python -m bot.commands.members.privacy > docs/privacy.md"
    )


async def test_all_of_it_can_be_read_in_private_in_a_server_or_a_dm(beach):
    ann = beach.person("Ann")
    first = await ann.slash("privacy")
    assert first.private
    pages = [first.text] + [(await ann.press(label)).text for label in first.buttons]
    for page, paragraphs in zip(pages, PAGES.values(), strict=True):
        assert all(str(paragraph) in page for paragraph in paragraphs)
        assert len(page) < 700, "it no longer fits on a phone"
    ann.channel = ann.dm
    assert (await ann.slash("privacy")).text == pages[0]
    await ann.slash("settings")
    assert (await ann.press("Privacy")).text == pages[0]
