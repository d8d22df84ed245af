"""tsssf.net's `pack.json`, which names each card's power and holds no rules text. No URL in it is read."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, get_args

from engine.core.loose_json import Object
from engine.shipfic.cards import plays, verbs
from engine.shipfic.cards.base import GENDERS, LARGEST, RACES
from engine.shipfic.cards.card import Card, CardType, Disguise
from engine.shipfic.cards.standing import Harm, Protect
from engine.shipfic.cards.who import Who
from engine.shipfic.importing.entries import MOST_KEYWORDS, MOST_TITLE, Entry
from engine.shipfic.importing.files.goal_logic import GoalLogic, known_keyword, known_name, known_race
from engine.shipfic.importing.files.json_files import line_of
from engine.shipfic.importing.files.rows import MOST_CARDS, BadPack, Row, quoted
from engine.shipfic.importing.grammar.phrases import MOST_LETTERS
from engine.shipfic.importing.grammar.words import Unenforceable

_FORMATS = ("pack:1", "link:1")
_TYPES: dict[str, CardType] = {"start": "start", "pony": "pony", "ship": "ship", "goal": "goal"}
_PONY_KEYS = {"name", "keywords", "gender", "race", "altTimeline", "count", "changeGoalPointValues", "action"}
_KEYS = {
    "start": _PONY_KEYS,
    "pony": _PONY_KEYS,
    "ship": {"name", "action"},
    "goal": {"name", "points", "goalLogic"},
}
_ANY_CARDS_KEYS = {"title", "url", "thumb", "keywords"}
_MOST_PONIES = 12
_ACTIONS: dict[str, dict[str, verbs.Verb | plays.Play]] = {
    "pony": {
        "draw": verbs.Draw(),
        "swap": verbs.Swap(count=2),
        "3swap": verbs.Swap(count=3, up_to=True),
        "search": verbs.Search(),
        "copy": verbs.Copy(),
        "newGoal": verbs.NewGoal(),
        "fullCopy": verbs.Copy(become=True, must=True),
        "shipWithEverypony": verbs.Alter(target="any", shipped_with_all=True, must=True),
        "exchangeCardsBetweenHands": verbs.Hands(how="pilfer", must=True),
        "replace": plays.Replace(),
        "interrupt": plays.Interrupt(),
        "ship": plays.AsShip(),
    },
    "ship": {
        "genderChange": verbs.Alter(gender="opposite"),
        "raceChange": verbs.Alter(race="chosen", spares_changelings=True),
        "raceGenderChange": verbs.Alter(race="chosen", gender="chosen", spares_changelings=True),
        "timelineChange": verbs.Alter(dystopian=True),
        "keywordChange": verbs.Alter(chosen_keyword=True),
        "clone": verbs.Alter(ponies=2),
        "makePrincess": verbs.Alter(
            gender="female", race="alicorn", keywords=("Princess",), spares_changelings=True
        ),
        "lovePoison": plays.LovePoison(),
        "playFromDiscard": plays.FromDiscard(),
    },
}
_LIMITS: dict[str, dict[str, object]] = {
    "fullCopy": {"copyable": False, "fires": "played"},
    "shipWithEverypony": {"copyable": False},
}
"""Those of the official cards that these actions were named for."""
_UNRECORDED = {
    "start": "Starts, which may print rules of their own",
    "pony": "Ponies with no action, which may print a power",
    "ship": "Ships with no action, which may print a power",
    "goal": "Goals, which may print a reward",
}


def is_one(root: Object) -> bool:
    return "namespace" in root or isinstance(root.get("cards"), Object)


def title(root: Object) -> str:
    """Without its Markdown, or the credit that follows it."""
    name = _name(root).partition(" by ")[0]
    return " ".join(map(_spaced, name.split("."))) if name == root.get("namespace") else name


def _name(root: Object) -> str:
    name = line_of(root.get("name"))[:200] or line_of(root.get("namespace"))[:200]
    return re.sub(r"[*_`]", "", re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", name))


def _spaced(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])", " ", key)


def entries(root: Object, new_id: Callable[[str], str]) -> tuple[list[Entry], list[tuple[int, str]]]:
    """With the lines that were not read. Raises BadPack."""
    if root.get("format", _FORMATS[0]) not in _FORMATS:
        raise BadPack(f'The "format" of a pack.json must be {" or ".join(_FORMATS)}.')
    found, skipped = _cards(root)
    namespace = line_of(root.get("namespace"))
    logic = GoalLogic(
        {
            f"{namespace}.{row.type.title()}.{key}": row.title
            for key, row, _ in found
            if row.type in ("pony", "start")
        }
    )
    author = _name(root).partition(" by ")[2]
    made = []
    for _, row, written in found:
        card: dict[str, Any] = {"id": new_id(row.title), "type": row.type, "title": row.title[:MOST_TITLE]}
        card["credit"] = f"Card by {author}" if author else ""
        try:
            _fill(card, row, written, logic)
        except Unenforceable as error:
            card["unplayable"] = f"Line {row.line}: {error}"
            card["printed"] = _printed(card, row, written)
        unread = sorted(written.keys() - _KEYS[row.type] - _ANY_CARDS_KEYS)
        notes = [
            f"{quoted(line_of(key), 40)} is not a key of a {row.type.title()}, and was not read."
            for key in unread[:5]
        ]
        unrecorded = "" if written.get("action") else _UNRECORDED[row.type]
        made.append(Entry(row, Card.model_validate(card), tuple(notes), unrecorded=unrecorded))
    return made, skipped


def _printed(card: dict[str, object], row: Row, written: Object) -> str:
    """What there is to play it by, if all but its rules have been read."""
    if len(row.title) > MOST_TITLE or not (row.type == "ship" or card.keys() & {"keywords", "points"}):
        return ""
    logic = line_of(written.get("goalLogic" if row.type == "goal" else "action"))
    return "Go by the printed card." + f" Its file says {quoted(logic, 300)}." * bool(logic)


def _cards(root: Object) -> tuple[list[tuple[str, Row, Object]], list[tuple[int, str]]]:
    """Each card's key, a row that stands for it, and what the file says of it."""
    groups = root["cards"] if isinstance(root.get("cards"), Object) else Object()
    found, skipped = [], []
    for heading, group in groups.items():
        kind = _TYPES.get(heading.casefold())
        if kind is None or not isinstance(group, Object):
            if group:
                what = quoted(line_of(heading), 40)
                skipped.append((groups.line, f"{what} is not an object called start, pony, ship or goal."))
            continue
        for raw_key, card in group.items():
            key = line_of(raw_key)
            if not isinstance(card, Object):
                skipped.append((group.line, f"{quoted(key, 40)} is not in braces, so it is not a card."))
                continue
            old_title = line_of(card.get("name")) if kind in ("ship", "goal") else ""
            name = line_of(card.get("title")) or old_title or _spaced(key) or f"Line {card.line}"
            picture = f"{kind.title()}/{key}.png"
            found.append((key, Row(card.line, kind, picture, "", name, "", "", "", ()), card))
    if len(found) + len(skipped) > MOST_CARDS:
        raise BadPack(f"This file has more than {MOST_CARDS:,} cards. Split it into smaller packs.")
    if not found:
        raise BadPack(
            'This file holds no cards. They go in "cards", under "start", "pony", "ship" or "goal".'
        )
    return found, skipped


def _fill(card: dict[str, object], row: Row, written: Object, logic: GoalLogic) -> None:
    """The facts come first, since they count even on a card whose power cannot be enforced."""
    if len(row.title) > MOST_TITLE:
        raise Unenforceable(f"The title is over {MOST_TITLE} characters.")
    if row.type == "goal":
        _fill_goal(card, written, logic)
        return
    if row.type != "ship":
        card |= _pony(written)
    if row.type == "start":
        card["standing"] = (Protect(against=tuple(harm for harm in get_args(Harm) if harm != "replace")),)
    if written.get("changeGoalPointValues"):
        raise Unenforceable("It changes what Goals are worth, and the file does not say how.")
    if action := _text(written, "action"):
        card |= _power(action, row.type)


def _text(written: Object, key: str) -> str:
    if not isinstance(written.get(key), str | None):
        raise Unenforceable(f'Its "{key}" should be text.')
    return line_of(written.get(key))


def _words(words: object, what: str) -> list[str]:
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise Unenforceable(f"Its {what} should be a list of text.")
    found = [word for word in dict.fromkeys(map(line_of, words)) if word]
    if len(found) > MOST_KEYWORDS or any(len(word) > MOST_LETTERS for word in found):
        raise Unenforceable(f"It can have up to {MOST_KEYWORDS} {what} of {MOST_LETTERS} characters.")
    return found


def _symbols(written: Object, key: str, known: Callable[[str], str]) -> tuple[str, ...]:
    text = _text(written, key).casefold().replace("malefemale", "male/female")
    symbols = tuple(dict.fromkeys(known(word.strip()) for word in text.split("/") if word.strip()))
    if not all(symbols) or len(symbols) > len(RACES):
        raise Unenforceable(f"{quoted(text, 40)} is not a {key}, or a few joined by /.")
    return symbols


def _pony(written: Object) -> dict[str, object]:
    names = tuple(dict.fromkeys(map(known_name, _words(_text(written, "name").split("/"), "names"))))
    keywords = tuple(dict.fromkeys(map(known_keyword, _words(written.get("keywords", []), "keywords"))))
    count, timeline = written.get("count", 1), written.get("altTimeline") or False
    if type(count) is not int or not 1 <= count <= _MOST_PONIES:
        raise Unenforceable(f'Its "count" should be a number from 1 to {_MOST_PONIES}.')
    if not isinstance(timeline, bool):
        raise Unenforceable('Its "altTimeline" should be true or false.')
    return {
        "names": names,
        "keywords": keywords,
        "gains": tuple(word for word in keywords if word in names),
        "genders": _symbols(written, "gender", lambda word: word * (word in GENDERS)),
        "races": _symbols(written, "race", known_race),
        "timeline": "dystopian" if timeline else None,
    } | ({"ponies": count} if count > 1 else {})


def _power(action: str, kind: CardType) -> dict[str, object]:
    effect = _ACTIONS.get(kind, {}).get(action)
    name, values = call.groups() if (call := re.fullmatch(r"(\w+) ?\((.*)\)", action)) else ("", "")
    if kind == "ship" and name == "addKeywords" and (words := _words(values.split(","), "keywords")):
        effect = verbs.Alter(keywords=tuple(map(known_keyword, words)))
    if kind == "pony" and name in ("Changeling", "ChangelingNoRedisguise"):
        with suppress(KeyError):
            return _changeling(values.strip(), on_moving=name == "Changeling")
    if effect is None:
        raise Unenforceable(f"The action {quoted(action, 40)} cannot be enforced on a {kind.title()}.")
    return {"plays" if isinstance(effect, plays.Play) else "power": (effect,), **_LIMITS.get(action, {})}


def _changeling(kind: str, *, on_moving: bool) -> dict[str, object]:
    """Raises KeyError."""
    if kind == "replace":
        return {"plays": (plays.Replace(impersonate=True),)}
    if kind == "plushling":
        return {"disguise": Disguise(keywords=False, on_moving=on_moving)}
    pools: dict[str, Who] = {race: Who(races=(race,)) for race in RACES}
    pools["nonAlicornFemale"] = Who(gender="female", unless=Who(races=("alicorn",)))
    symbol = kind if kind in RACES else None
    return {"disguise": Disguise(pool=pools[kind], on_moving=on_moving), "changeling": symbol}


def _fill_goal(card: dict[str, object], written: Object, logic: GoalLogic) -> None:
    points = (
        str(written["points"]) if type(written.get("points")) in (int, float) else _text(written, "points")
    )
    worth = re.fullmatch(r"([0-9]{1,4})( ?[-/] ?[0-9]{1,4})?", points)
    if not worth or int(worth[1]) > LARGEST:
        raise Unenforceable(f"A Goal is worth a whole number from 0 to {LARGEST}, not {quoted(points, 20)}.")
    card["points"] = int(worth[1])
    if not (text := _text(written, "goalLogic")):
        raise Unenforceable("It has no goalLogic, so the players must judge it from its picture.")
    if worth[2]:
        raise Unenforceable(f"The file does not say when it is worth which of {quoted(points)}.")
    card["condition"] = logic.condition(text)
