"""Sentences that wait for something to happen, and what can be added to them."""

from collections.abc import Callable
from typing import Any

from lark import v_args

from engine.core.data import Data
from engine.shipfic.cards import checks, verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import CardType
from engine.shipfic.cards.standing import Rebound, Rule, Scry, Trigger
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.clauses import (
    check_off_grid,
    check_once,
    ordered,
)
from engine.shipfic.importing.grammar.limits import Limits
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.provisos import Proviso
from engine.shipfic.importing.grammar.words import Unenforceable

_ON_DISCARD = (verbs.Draw, verbs.Swap, verbs.NewGoal, verbs.ExtraGoal, verbs.Steal, verbs.Rob, verbs.Score)
_FOR_ANY_PLAYER = (
    *(verbs.Draw, verbs.Swap, verbs.Exchange, verbs.Discard, verbs.Deal, verbs.Score, verbs.NewGoal),
    *(verbs.Forfeit, verbs.ForEach, verbs.IfDone, verbs.Choose, verbs.Steal, verbs.Rob, verbs.Search),
)
_ON_THE_GRID: tuple[CardType, ...] = ("pony", "start")
_WAITERS: dict[str, tuple[CardType, ...]] = {"drawn": ("pony", "ship"), "game-start": ("start",)}
_LEAVING = ("replaced", "grid-discard", "left", "discarded", "hand-discard")


@v_args(inline=True)
class Reactions(Limits):
    def _stand(self, *triggers: Trigger) -> None:
        self.card["standing"] += triggers
        self.amendable, self.open = False, triggers

    def each_turn(self, moment: Phrase, modal: Phrase | None, effect: Data) -> None:
        self._only(quoted(moment.printed), "pony", "start")
        verb = self._plain_order(effect, modal, moment.printed)
        if any(parts(verb, verbs.Copy)):
            raise Unenforceable(f"A power cannot be copied {quoted(moment.partition(' ,')[0])}.")
        check_once(verb, "A power of every turn")
        on = "turn-end" if " end " in moment else "turn-start"
        self._stand(Trigger.model_validate({"on": on, "power": (verb,)}))

    def _check_reaction(self, trigger: Trigger, verb: verbs.Verb) -> None:
        what = "A card that waits for something to happen"
        self._only(what, *_WAITERS.get(trigger.on, _ON_THE_GRID))
        check_once(verb, what)
        if trigger.subject == "this" and trigger.on in (*_LEAVING, "drawn"):
            self._only(what, "pony", "ship")
            check_off_grid(verb, "A card that is drawn" if trigger.on == "drawn" else "A card that has left")
        for part in parts(verb, verbs.Verb):
            if isinstance(part, verbs.Copy | verbs.Recruit | verbs.RedealGoals):
                raise Unenforceable(f"{what} cannot {part.clause()}.")
            if isinstance(part, verbs.Search) and not part.keep:
                raise Unenforceable(f"{what} cannot {part.clause()}.")
            # One that discarded more cards could set off another without end.
            safe = (*_ON_DISCARD, verbs.Choose, verbs.If, verbs.ForEach, verbs.Retrieve)
            if trigger.on in ("discarded", "hand-discard") and (
                not isinstance(part, safe) or getattr(part, "then_discard", None)
            ):
                raise Unenforceable(f"A card that is being discarded cannot {part.clause()}.")

    def reaction(
        self, triggers: list[Trigger], proviso: Proviso | None, _: Phrase | None, *rest: Any
    ) -> None:
        modal, show, effect = rest
        verb = self._plain_order(effect, modal, "When")
        if show and (not verb.must or any(trigger.on != "drawn" for trigger in triggers)):
            raise Unenforceable(
                'A card is shown only as it is drawn, and always: drop "may" before showing it.'
            )
        verb = proviso.guarding(verb) if proviso else verb
        self._check_owner(verb, "A condition")
        for trigger in triggers:
            self._check_reaction(trigger, verb)
            if trigger.on == "drawn" and not show:
                self.notes.append("It is shown to everyone when it is drawn, so that its power can be used.")
        self._stand(*(trigger.model_copy(update={"power": (verb,)}) for trigger in triggers))

    def reaction_to(self, modal: Phrase | None, effect: Data, triggers: list[Trigger]) -> None:
        self.reaction(triggers, None, None, modal, None, effect)

    def then_leaves(self, triggers: list[Trigger], modal: Phrase | None, _: Phrase) -> None:
        self.reaction_to(modal, verbs.Discard(what="this"), triggers)

    def comes_back(
        self, triggers: list[Trigger], _: Phrase | None, modal: Phrase | None, *rest: Phrase
    ) -> None:
        self._only("Coming back to a hand", "pony")
        for trigger in triggers:
            if trigger.subject != "this" or trigger.on not in ("replaced", "grid-discard", "discarded"):
                raise Unenforceable("A card can come back to a hand only when it is replaced or discarded.")
            verb = ordered(verbs.Retrieve(), modal)
            if verb.must and "instead" in rest[-1]:
                rule: Rule = Rebound.model_validate(
                    {"only": None if trigger.on == "discarded" else trigger.on}
                )
            else:
                rule = trigger.model_copy(update={"power": (verb,)})
            self.card["standing"] += (rule,)
        self.amendable, self.open = False, ()

    def goes_back(self, triggers: list[Trigger], this: Phrase, to_hand: Phrase) -> None:
        self.comes_back(triggers, None, None, this, to_hand)

    def repeats(self, *phrases: Any) -> None:
        self._only("Firing again", "pony")
        triggers, power = self.this_befalls(*phrases), self.card["power"]
        if not power or any(trigger.on not in ("moved", "swapped") for trigger in triggers):
            raise Unenforceable("Only a power that is printed before can fire again, on a move or a swap.")
        for verb in power:
            self._check_reaction(triggers[0], verb)
        self._stand(*(trigger.model_copy(update={"power": power, "repeats": True}) for trigger in triggers))
        self.open = ()

    def scry(self) -> None:
        self._only("A look before every draw", "pony", "start")
        self.card["standing"] += (Scry(),)
        self.amendable, self.open = False, ()

    def _by_each_player(self, effect: Data, modal: Phrase | None) -> Any:
        verb = self._plain_order(effect, modal, "each player")
        for part in parts(verb, verbs.Verb):
            aimed = getattr(part, "players", "you") != "you" or not getattr(part, "keep", True)
            if aimed or not isinstance(part, _FOR_ANY_PLAYER):
                raise Unenforceable(f"Players cannot take turns to {part.clause()}.")
        return verb

    def _extend(self, what: str, extended: Callable[[Any], tuple[Any, ...]]) -> None:
        """Gives each effect of the last sentence a longer power."""
        if not self.open:
            raise Unenforceable(f"{what} does not follow a power that it could apply to.")
        field, inner = ("standing", "power") if isinstance(self.open[0], Trigger) else ("power", "then")
        longer = [each.model_copy(update={inner: extended(getattr(each, inner)[0])}) for each in self.open]
        self.card[field] = (*self.card[field][: -len(longer)], *longer)
        self.open = ()

    def they_did(self, modal: Phrase | None, effect: Data) -> None:
        verb = self._plain_order(effect, modal, "If they do")
        for each in self.open:
            if isinstance(each, Trigger):
                self._check_reaction(each, verb)
            else:
                self._by_each_player(effect, modal)
        self._extend(
            '"If they do"', lambda first: (verbs.IfDone.model_validate({"first": first, "then": (verb,)}),)
        )

    def once_more(self, check: checks.Check) -> None:
        proviso = Proviso(check, linked=False)
        self._check_owner(check, "Doing it again")
        if self.amendable and len(self.card["power"]) == 1:
            self.card["power"] += (proviso.guarding(self.card["power"][0]),)
            self.amendable = False
        elif any(isinstance(each, Trigger) and each.on in ("turn-start", "turn-end") for each in self.open):
            self._extend("Doing it again", lambda first: (first, proviso.guarding(first)))
        else:
            raise Unenforceable("It is unclear what is to be done again.")
