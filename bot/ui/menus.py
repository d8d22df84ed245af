"""Settings as select menus that show what is in force, however many options they have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.games.kit import Choice
from bot.ui import text
from bot.ui.screen import MOST_OPTIONS, Item, Screen, action, token
from engine.core.errors import Refusal
from engine.core.prompt import Option

_SELECTS_A_PAGE = 8


@dataclass(frozen=True, slots=True)
class Menu:
    choice: Choice
    picked: Sequence[str]

    @classmethod
    def of(cls, choice: Choice, stored: Sequence[str] | None) -> "Menu":
        return cls(choice, choice.in_force(stored))

    @property
    def labels(self) -> list[str]:
        return [option.label for option in self.choice.options if option.id in self.picked]

    @property
    def parts(self) -> list[Sequence[Option]]:
        options = self.choice.options
        return [options[at : at + MOST_OPTIONS] for at in range(0, len(options), MOST_OPTIONS)]

    def after(self, part: int, tokens: Sequence[str]) -> list[str]:
        """What is picked once one select has been set to `tokens`."""
        choice = self.choice
        here = {token(option.id): option.id for each in self.parts[part : part + 1] for option in each}
        if not here or not here.keys() >= set(tokens):
            raise Refusal("That is no longer one of the choices.")
        kept = set() if choice.most == 1 and tokens else set(self.picked) - set(here.values())
        ids = kept | {here[each] for each in tokens}
        if not choice.least <= len(ids) <= choice.most:
            bound = f"at least {choice.least}" if len(ids) < choice.least else f"at most {choice.most}"
            raise Refusal(f"{choice.title}: choose {bound}.")
        return [option.id for option in choice.options if option.id in ids]


def find(menus: Sequence[Menu], key: str) -> Menu:
    """By its key's token."""
    for menu in menus:
        if token(menu.choice.key) == key:
            return menu
    raise Refusal("That choice is no longer offered.")


def add_menus(
    screen: Screen, menus: Sequence[Menu], page: int, *does: object, plain: Callable[[str], str] = str
) -> Screen:
    """Each control's action is `does` and the page. A select adds its menu's token and its part."""
    selects = [(menu, part, options) for menu in menus for part, options in enumerate(menu.parts)]
    pages = max(1, -(-len(selects) // _SELECTS_A_PAGE))
    page, titled = min(page, pages - 1), None
    verb, *arguments = does
    for menu, part, options in selects[page * _SELECTS_A_PAGE :][:_SELECTS_A_PAGE]:
        choice, whole = menu.choice, len(menu.parts) == 1
        if menu is not titled:
            screen.text(f"**{text.escape(plain(choice.title))}**")
        titled = menu
        span = f"{text.clip(options[0].label, 40)} … {text.clip(options[-1].label, 40)}"
        screen.select(
            action(str(verb), *arguments, page, token(choice.key), part),
            plain(choice.title + ": none" * (not menu.picked) if whole else span),
            [Item(plain(o.label), token(o.id), plain(o.detail), o.id in menu.picked) for o in options],
            choice.least if whole else 0,
            choice.most,
        )
    return screen.pager(page, pages, *does)
