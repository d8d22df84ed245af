"""Which lines a game tells, and what a server remembers of them."""

import re
from html import unescape

from bot.games.kit.repertoire import Repertoire, line_id
from engine.core.language import Language, reading

POOL = ["One.", "Two.", "Three."]


def all_of(lines, *pools):
    return [lines.line((turn, "ship"), *pools) for turn in range(4)]


def test_unheard_lines_come_first_then_the_longest_ago_and_none_twice():
    heard = {line_id("One."): 9, line_id("Three."): 4}
    assert all_of(Repertoire(1, heard=heard), POOL) == ["Two.", "Three.", "One.", None]
    assert all_of(Repertoire(1, heard=heard), POOL, ["Any."]) == ["Two.", "Any.", "Three.", "One."]


def test_a_line_stays_where_it_was_told_whatever_is_heard_or_written_since():
    first = Repertoire(1)
    line = first.line((0, "ship"), POOL)
    later = Repertoire(1, first.new, {line_id(line): 1})
    assert later.line((0, "ship"), ["New.", *POOL]) == line
    assert not later.new
    assert later.line((0, "ship"), ["Reworded."]) == "Reworded."


def test_a_reader_gets_only_translated_lines_where_there_are_any(tmp_path):
    (file := tmp_path / "es.po").write_text('msgid "Two."\nmsgstr "Dos."\n')
    with reading(Language("es", file)):
        assert all_of(Repertoire(1, heard={line_id("Two."): 1}), POOL) == ["Two.", None, None, None]
        assert Repertoire(1).line((0, "ship"), ["One."]) == "One."


async def test_scenes_and_the_fanfic_agree_after_a_restart_and_the_server_remembers(server):
    ann, bob = server.people("Ann", "Bob")
    await server.start(ann, bob)
    for _ in range(2):
        await server.finish_turn()

    def scenes():
        return [each.text for each in server.messages() if each.text.startswith("**Scene")]

    before, table = scenes(), await server.table()
    await server.restart()
    await server.tables.rewrite_scenes(table.id)
    await server.env.settle()
    assert scenes() == before

    await ann.slash("table")
    await ann.press("End game")
    await ann.press("Yes, end it")
    (file,) = (part["file"]["url"] for each in server.messages() for part in each.parts(13))
    page = unescape(re.sub("<[^>]*>", "", server.env.backend.cdn.get(file).decode()))
    jokes = re.findall("__\n(.*)", "\n".join(before))
    assert jokes
    assert all(re.sub(r"[*\\]", "", joke) in page for joke in jokes)

    store = server.tables.store
    told = set((await store.lines.told(table.id)).values())
    await server.tables.delete(table.id)
    assert not await store.lines.told(table.id)
    assert (await store.lines.heard(server.guild.id)).keys() == told
    assert not await store.lines.heard(server.guild.id + 1)
    await store.guilds.erase(server.guild.id)
    assert not await store.lines.heard(server.guild.id)
