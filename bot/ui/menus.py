"""Settings as select menus that show what is in force, however many options they have."""

from collections.abc import Callable, Sequence

from bot.games.kit import Choice
from bot.tables.menus import Menu
from bot.ui import markup
from bot.ui.screen import MOST_OPTIONS, Button, Item, Screen, action, token
from engine.core.errors import Refusal
from engine.core.prompt import Option
from engine.core.text import Text, Words

_SELECTS_A_PAGE = 8
_IN_FULL = 100
"""Added to a page's number, it lists the rare options too."""


def _parts(menu: Menu) -> list[Sequence[Option]]:
    options = menu.choice.options
    return [options[at : at + MOST_OPTIONS] for at in range(0, len(options), MOST_OPTIONS)]


def _common(menu: Menu, options: Sequence[Option]) -> Sequence[Option]:
    wanted = {*menu.choice.common, *menu.picked}
    return [each for each in options if each.id in wanted] if menu.choice.common else options


def read(menus: Sequence[Menu], key: str, part: int, tokens: Sequence[str]) -> tuple[Choice, list[str]]:
    """A select's choice, and all that is picked in it once the select is set to `tokens`."""
    menu = find(menus, key)
    here = {token(option.id): option.id for each in _parts(menu)[part : part + 1] for option in each}
    if not here or not here.keys() >= set(tokens):
        raise Refusal(Text("That is no longer one of the choices."))
    kept = set() if menu.choice.most == 1 and tokens else set(menu.picked) - set(here.values())
    return menu.choice, menu.checked(kept | {here[each] for each in tokens})


def find(menus: Sequence[Menu], key: str) -> Menu:
    """By its key's token."""
    for menu in menus:
        if token(menu.choice.key) == key:
            return menu
    raise Refusal(Text("That choice is no longer offered."))


def add_menus(
    screen: Screen, menus: Sequence[Menu], page: int, *does: object, plain: Callable[[Words], str] = str
) -> Screen:
    """Each control's action is `does` and the page. A select adds its menu's token and its part."""
    selects = [(menu, part, options) for menu in menus for part, options in enumerate(_parts(menu))]
    pages = max(1, -(-len(selects) // _SELECTS_A_PAGE))
    in_full, page = divmod(page, _IN_FULL)
    page, titled, more = min(page, pages - 1), None, False
    verb, *arguments = does
    for menu, part, options in selects[page * _SELECTS_A_PAGE :][:_SELECTS_A_PAGE]:
        choice, whole = menu.choice, len(_parts(menu)) == 1
        if menu is not titled:
            notes = markup.sections(choice.notes, lambda line: markup.escape(plain(line)))
            screen.text(f"**{markup.escape(plain(choice.title))}**", notes)
        titled = menu
        span = f"{markup.clip(options[0].label, 40)} … {markup.clip(options[-1].label, 40)}"
        title = choice.title if menu.picked else Text("{choice}: none", choice=choice.title)
        listed = options if in_full else _common(menu, options)
        more |= len(listed) < len(options)
        screen.select(
            action(str(verb), *arguments, page + in_full * _IN_FULL, token(choice.key), part),
            plain(title if whole else f"{choice.title}: {span}"),
            [Item(plain(o.label), token(o.id), plain(o.detail), o.id in menu.picked) for o in listed],
            choice.least if whole else 0,
            choice.most,
        )
    if more:
        screen.buttons(Button(Text("More choices"), action(str(verb), *arguments, page + _IN_FULL)))
    return screen.pager(page, pages, *does)
