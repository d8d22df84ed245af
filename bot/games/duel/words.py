"""A duel in words: for the messages beside the pictures, and for players who cannot see them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.games.kit import Section
from engine.core.events import player
from engine.core.text import Plural, Text, Words, joined, listed
from engine.duel.cards.card import LAST_STAGE, STAGES, Card
from engine.duel.cards.names import tell
from engine.duel.cards.phrases import kind_name, tag_name
from engine.duel.cards.who import COSTUME
from engine.duel.state.position import LINES
from engine.duel.state.view import CharacterView, SideView, View
from engine.duel.wording import known_plans


def rows(view: View) -> tuple[int, int]:
    """The seats from top to bottom. A player sees themself below, and a spectator the first player."""
    below = view.first if view.seat is None else view.seat
    return 1 - below, below


def cards(count: int) -> Text:
    return Plural("{count} card", "{count} cards", count)


def tags(card: Card) -> Words:
    return joined((tag_name(tag) for tag in card.tags if tag != card.title), " · ")


def describe(card: Card, price: int | None = None) -> Words:
    """Many cards share a title, so the numbers go with it."""
    if card.kind == "scene":
        return joined([card.title, kind_name(card.kind)], " · ")
    cost = Text("cost {cost}", cost=card.cost)
    if price not in (None, card.cost):
        cost = Text("cost {price} (from {cost})", price=price, cost=card.cost)
    last = Text("inspo {inspo}", inspo=card.inspo) if card.kind == "character" else kind_name(card.kind)
    return joined([card.title, cost, last, COSTUME if COSTUME in card.tags else None], " · ")


def card_line(card: Card, price: int | None = None, copies: int = 1) -> Words:
    return joined(
        [f"{copies} ×" if copies > 1 else None, Text("{clause}.", clause=describe(card, price)), card.text]
    )


def pile(cards: Iterable[Card]) -> list[Words]:
    return [card_line(card, copies=copies) for card, copies in Counter(cards).items()]


def stage(side: SideView) -> Text:
    return Text("stage {stage}", stage=STAGES[side.stage]) if side.stage else Text("before stage I")


def side_name(view: View, seat: int) -> Words:
    """The same in text and in every picture, whichever way up it is drawn."""
    title = view.sides[seat].hero.title
    if title != view.sides[1 - seat].hero.title:
        return title
    if seat == view.first:
        return Text("{character} (first)", character=title)
    return Text("{character} (second)", character=title)


def standing(view: View, seat: int) -> Words:
    side = view.sides[seat]
    return joined([side_name(view, seat), stage(side) if side.stage else None], " · ")


def _progress(view: View, seat: int) -> Words:
    side, parts = view.sides[seat], [standing(view, seat)]
    if plans := side.steps_left - (LAST_STAGE - side.stage):
        parts.append(Plural("{count} plan in the way", "{count} plans in the way", plans))
    ready = Plural("{count} untapped scene", "{count} untapped scenes", side.untapped)
    return joined([*parts, cards(side.hand), ready], " · ")


def phase(view: View) -> Words:
    turn = view.turn
    if view.outcome:
        return Text("Ended on turn {turn}.", turn=turn) if turn else Text("Ended before the first turn.")
    if not turn:
        return Text("Each player keeps their hand or takes a mulligan.")
    if view.line is not None:
        return Text("Turn {turn}: contact on line {line}.", turn=turn, line=view.line + 1)
    if view.phase == "starting":
        return Text("Turn {turn}: starting phase.", turn=turn)
    if view.phase == "end":
        return Text("Turn {turn}: end phase.", turn=turn)
    if order := ", ".join(str(line + 1) for line in view.contact_order):
        return Text("Turn {turn}: main phase. Contact follows, on lines {lines}.", turn=turn, lines=order)
    return Text("Turn {turn}: main phase. A first turn has no contact.", turn=turn)


def character(each: CharacterView | None) -> Words:
    if each is None:
        return Text("nobody")
    notes: list[Words] = [Text("printed {inspo}", inspo=each.card.inspo)] * (each.inspo != each.card.inspo)
    notes += [Text("wears {item}", item=each.item.title)] if each.item else []
    notes += [Text("tapped")] * each.tapped + [Text("safe in contact")] * each.safe
    notes += [COSTUME] * (COSTUME in each.card.tags)
    notes += [Text("has a Treat")] * each.treat
    notes += [Text("can boost +{inspo}", inspo=each.boosts)] * bool(each.boosts)
    notes += [Text("can boost for a Treat")] * each.treat_boost
    named = f"{each.card.title} {each.inspo}"
    return Text("{character} ({notes})", character=named, notes=joined(notes, ", ")) if notes else named


def matchups(view: View, seat: int) -> list[Text]:
    mine, theirs = view.sides[seat].lines, view.sides[1 - seat].lines
    return [
        Text(
            "Line {line}: {character} faces {rival}.",
            line=line + 1,
            character=character(mine[line]),
            rival=character(theirs[line]),
        )
        if mine[line] or theirs[line]
        else Text("Line {line} is empty.", line=line + 1)
        for line in LINES
    ]


def lasting(view: View) -> list[Text]:
    """What is in force or known, besides the cards in the lines."""
    lines = []
    for seat, side in enumerate(view.sides):
        who = player(seat)
        lines += [
            Text("{who} is resolving {card}: {text}", who=who, card=x.title, text=x.text)
            for x in side.resolving
        ]
        lines += [
            Text("{who} has {card} in force: {text}", who=who, card=x.title, text=x.text)
            for x in set_of(side.lasting)
        ]
        lines += [Text("{who}'s {card} is about to retire.", who=who, card=x.title) for x in side.leaving]
        lines += [
            Text("{who}'s {scene} cannot boost this turn.", who=who, scene=x.card.title)
            for x in side.scenes
            if x.blocked
        ]
        if seen := [(at, each.title) for at, each in enumerate(side.seen_plans, 1) if each]:
            lines.append(known_plans(seen, who))
        if top := ", ".join(card.title for card in side.revealed):
            lines.append(Text("On top of {who}'s deck: {cards}.", who=who, cards=top))
    return lines


def abilities(view: View) -> list[Text]:
    """What the cards in the lines can still do, which their tiles have no room for."""
    notes = [
        Text("Your {card}: “{text}”", card=card.title, text=card.text_in_line)
        if seat == view.seat
        else Text("Their {card}: “{text}”", card=card.title, text=card.text_in_line)
        for seat in rows(view)
        for each in filter(None, view.sides[seat].lines)
        for card in filter(None, (each.card, each.item))
        if card.text_in_line
    ]
    return list(dict.fromkeys(notes))


def set_of(cards: Iterable[Card]) -> list[Card]:
    return list(dict.fromkeys(cards))


def scenes(side: SideView) -> Text:
    alike = Counter((scene.down, scene.card.title) for scene in side.scenes)
    kinds = [
        Plural("{count} {scene} face down", "{count} {scene} face down", count, scene=title)
        if down
        else f"{count} {title}"
        for (down, title), count in sorted(alike.items())
    ]
    counts = {"untapped": side.untapped, "all": len(side.scenes)}
    if kinds:
        return Text("Scenes: {untapped} of {all} untapped ({scenes}).", scenes=joined(kinds, ", "), **counts)
    return Text("Scenes: {untapped} of {all} untapped.", **counts)


def _piles(side: SideView) -> Text:
    piles = {"hand": side.hand, "deck": side.deck, "scenes": side.scene_deck, "retired": len(side.retired)}
    if side.removed:
        return Text(
            "Hand {hand}, deck {deck}, scene deck {scenes}, retired {retired}, removed {removed}.",
            removed=len(side.removed),
            **piles,
        )
    return Text("Hand {hand}, deck {deck}, scene deck {scenes}, retired {retired}.", **piles)


def side_text(view: View, seat: int) -> Section:
    side = view.sides[seat]
    plans = ", ".join(STAGES[at + 1] for at, plan in enumerate(side.plans) if plan)
    lines = [
        joined(
            [
                Text("Story: {story}, {stage}.", story=side.stories[0].title, stage=stage(side)),
                Text("Plans: {stages}.", stages=plans) if plans else Text("Plans: none."),
            ]
        )
    ]
    for line, each in enumerate(side.lines):
        texts = [each.card.text, each.item.text if each.item else ""] if each else []
        lines.append(
            joined([Text("Line {line}: {character}.", line=line + 1, character=character(each)), *texts])
        )
    return Section(f"{player(seat)}: {side.hero.title}", [*lines, scenes(side), _piles(side)])


def table_text(view: View) -> list[Section]:
    return [Section(lines=[phase(view), *lasting(view)]), *(side_text(view, seat) for seat in rows(view))]


def alt(view: View) -> Text:
    sides = joined((joined([player(seat), _progress(view, seat)], ": ") for seat in rows(view)), "; ")
    return Text(
        "The duel. {sides}. From the bottom side: {lines}",
        sides=sides,
        lines=joined(matchups(view, rows(view)[1])),
    )


def panel_alt(view: View) -> Words:
    """Each card's text is in `hand_text`, since alt text has no room for it."""
    cards = [describe(each.card, each.price) for each in view.hand]
    hand = Text("Your hand: {cards}.", cards=joined(cards, "; ")) if cards else Text("Your hand is empty.")
    return joined([alt(view) if view.turn else None, hand])


def in_force(view: View) -> Words:
    cards = set_of(card for side in view.sides for card in side.lasting)
    return Text("In force this turn: {cards}", cards=listed(x.title for x in cards)) if cards else ""


def race(view: View) -> Words:
    if view.seat is None or not view.turn:
        return ""
    return Plural(
        "You are {count} open line from winning, and {rival} is {theirs}.",
        "You are {count} open lines from winning, and {rival} is {theirs}.",
        view.sides[view.seat].steps_left,
        rival=player(1 - view.seat),
        theirs=view.sides[1 - view.seat].steps_left,
    )


def details(view: View) -> list[Section]:
    if view.seat is None or not view.turn:
        return [*hand_text(view)]
    return [
        *hand_text(view),
        Section(Text("The lines"), [*matchups(view, view.seat), *abilities(view)]),
        Section(lines=[phase(view), *lasting(view)], small=True),
    ]


def hand_text(view: View) -> Sequence[Section]:
    hand = [held.card for held in view.hand]
    lines = [
        joined(
            [
                card_line(held.card, held.price, count),
                f"({held.card.number})" * (tell(held.card, hand) == held.card.number),
                held.obstacle and Text("Not now: {reason}.", reason=held.obstacle),
            ]
        )
        for held, count in Counter(view.hand).items()
    ]
    # The table's own words are a spectator's, who has seen no plan.
    seen = [
        Text("Your plan {stage}: {card}", stage=STAGES[at + 1], card=card_line(card))
        if seat == view.seat
        else Text("Their plan {stage}: {card}", stage=STAGES[at + 1], card=card_line(card))
        for seat, side in enumerate(view.sides)
        for at, card in enumerate(side.seen_plans)
        if card
    ]
    return [
        Section(Text("Your hand"), lines or [Text("It is empty.")]),
        *[Section(Text("Plans that you know"), seen)] * bool(seen),
    ]
