"""People who press anything that they can see, old or new, always get an answer and break nothing."""

import random

from tests.bot.driver import BUTTON, SELECT

COMMANDS = ("hand " * 6 + "play play table board settings setup tables packs stats tutorial leave").split()
DRASTIC = ("Yes, ", "Leave", "Remove")
UNTRIED = ("Trip", "Paste")
"""One is meant to crash, and the other opens a form."""


async def press_anything(server, seed, clicks, *, begun=False):
    chance = random.Random(seed)
    people = [server.person("Mod", manage_guild=True, manage_channels=True), *server.people("Ann", "Bob")]
    pressed, person = set(), people[0]
    if begun:
        await server.start(*people)
        await (await server.asked()).slash("hand")
    for _ in range(clicks):
        # Whoever has just opened something is likely to press in it.
        person, roll = chance.choice([*people, *[person] * 3]), chance.random()
        recent = person.sees()[-3:] + [person.last] * 3 * bool(person.last)
        controls = [
            (message, part)
            for message in recent
            for part in message.parts(BUTTON) + message.parts(SELECT)
            if not part.get("disabled") and not part.get("label", "").startswith(UNTRIED)
            if chance.random() < 0.2 or not part.get("label", "").startswith(DRASTIC)
        ]
        if roll < 0.02:
            await server.wait(chance.choice((200, 4000)))
        elif roll < 0.03:
            await server.restart()
        elif roll < 0.2 or not controls:
            await person.slash(chance.choice(COMMANDS))
        else:
            message, part = chance.choice(controls)
            values = [option["value"] for option in part.get("options", ())]
            count = chance.randint(part["min_values"], part["max_values"]) if values else 0
            await person.use(message, part, chance.sample(values, count))
            pressed.add(part["custom_id"].split(":")[0])
    return pressed


async def test_the_toy_game(beach):
    assert {"join", "start", "move", "table"} <= await press_anything(beach, 1, 400)


async def test_the_real_games(server):
    assert {"hand", "move"} <= await press_anything(server, 1, 200, begun=True)
