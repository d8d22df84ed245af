"""People whose Discord is in another language play through simcord, and all that they are shown is kept."""

import html
import random
import re
from contextlib import contextmanager

from bot.render import lettering
from bot.render.cache import TILES
from engine.core.language import language_for, reading
from engine.core.text import Text
from tests.bot.driver import BUTTON, SELECT

_READ = {"content", "label", "placeholder", "description", "title", "name"}
_NOT_WORDS = re.compile(
    r"<[@#t][^>]*>|https?:\S+|(?<![\w)])/[a-z]+( [a-z]+:)?|`[^`]*`|\\|\u200b|"
    r"ponytable art fetch|Equestria Girls|My Little Pony Card Game|"
    r"fanfic-\d+\.html|#games|<style>.*?</style>|<[^>]+>",
    re.DOTALL,
)
"""Mentions, links, commands, code and the fanfic's markup."""
_LATIN = re.compile(r"[A-Za-z]*[a-z][A-Za-z]+|[A-Za-z]+[a-z]")
"""Capitals alone are a place, a numeral or a card's number."""
_CREDITED = (
    "Hasbro",
    "Kayou",
    "Horrible People Games",
    "Renegade Game Studios",
    "My Little Pony",
    "OpenMoji",
)
_DRASTIC = ("leave", "erase", "table", "setup", "unseat", "rematch", "tutorial", "language")


class Shown:
    """Every text that the bot has sent or drawn."""

    def __init__(self, server, monkeypatch):
        self._server, self.drawn, fit = server, set(), lettering.fit
        TILES.clear()

        def noting(words, *args, **kwargs):
            self.drawn.add(str(words))
            return fit(words, *args, **kwargs)

        monkeypatch.setattr(lettering, "fit", noting)

    @property
    def texts(self):
        env = self._server.env
        bodies = [each.json for each in env.http_requests if not each.path.endswith("/commands")]
        pages = [
            html.unescape(env.backend.cdn.get(part["file"]["url"]).decode())
            for message in self._server.messages()
            for part in message.parts(13)
        ]
        return {_NOT_WORDS.sub(" ", each) for each in (*_strings(bodies), *pages, *self.drawn)}


def _strings(data, key=""):
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _strings(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from _strings(value, key)
    elif isinstance(data, str) and key in _READ:
        yield data


def printed(kits):
    """Titles, names and keywords, which stay as their publishers printed them."""
    found = {"Ponytable", "Discord", "Ponyville", "Shipfic", "English", "Español", *_CREDITED}
    for kit in kits:
        found |= {kit.title} if isinstance(kit.title, str) else set()
        for pack in kit.cards.packs():
            found.add(pack.title)
            for card in pack.cards:
                found |= {card.title, *card.names, *(each for each in card.traits if isinstance(each, str))}
    return found


def english_in(texts, titles):
    """A title may be cut short, or broken between lines, so any capitalised word of one may stand alone."""
    whole = re.compile("|".join(map(re.escape, sorted(titles, key=len, reverse=True))))
    words = {word for title in titles for word in _LATIN.findall(title)}
    found = {}
    every = "\n".join(titles)
    for text in (each for each in texts if " " not in each or each not in every):
        for line in whole.sub("§", text).splitlines():
            cut = "…" in line
            for word in _LATIN.findall(line):
                if not (
                    (cut or word[0].isupper())
                    and (word in words or (cut and any(w.startswith(word) for w in words)))
                ):
                    found.setdefault(word, line)
    return found


@contextmanager
def speaking(server, locales):
    """By user id. simcord says that everybody reads American English."""
    backend, emit = server.env.backend, server.env.backend.emit

    def localised(name, payload, *args, **kwargs):
        if name == "INTERACTION_CREATE":
            user = payload.get("user") or payload["member"]["user"]
            payload["locale"] = locales.get(int(user["id"]), "en-US")
        return emit(name, payload, *args, **kwargs)

    backend.emit = localised
    try:
        yield
    finally:
        backend.emit = emit


def said(english, locale):
    with reading(language_for(locale)):
        return str(Text(english))


def _verb(part):
    return part["custom_id"].split(":")[0]


async def wander(person, message, chance, clicks):
    """Press whatever leads on from a message, short of ending anything."""
    for _ in range(clicks):
        controls = [
            part
            for part in message.parts(BUTTON) + message.parts(SELECT)
            if "custom_id" in part and not part.get("disabled") and not _verb(part).startswith(_DRASTIC)
        ]
        if message.gone or not controls:
            return
        part = chance.choice(controls)
        values = [option["value"] for option in part.get("options", ())]
        count = chance.randint(part["min_values"], part["max_values"]) if values else 0
        message = await person.use(message, part, chance.sample(values, count)) or message


async def play(server, game, host, guest, locale, seed=0):
    """A whole game, in which the players look round as they go. `locale` is the host's."""
    chance = random.Random(seed)
    await host.slash("play", game=game)
    await guest.press(said("Join", locale))
    await host.press(said("Options", locale))
    async with server.tables.change((await server.table()).id) as table:
        table.record.choices |= {"target": ["2"]} if game == "shipfic" else {}
        table.record.hints = True
    await host.press(said("Start", locale), on=server.board())
    while (match := await server.match()).prompt:
        person = await server.asked()
        if chance.random() < 0.15:
            await wander(person, await person.slash("hand"), chance, 3)
        else:
            computer = match.game.computers()["easy"]
            await person.answer(computer(match, chance.getrandbits(32)), await person.slash("hand"))


async def look_round(guest, seed=0):
    chance = random.Random(seed)
    for command in ("rules", "inspect", "stats", "settings", "tables", "privacy", "puzzle", "tutorial"):
        await wander(guest, await guest.slash(command), chance, 2)
