"""`/stats`: a member's record, recent games and rivals, and the server's leaders. Each fits a phone."""

from collections.abc import Iterable
from datetime import UTC, datetime

from bot.games.kit import Kit
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store.results import Finish, Mode, Rivalry, Tally
from bot.ui import markup
from bot.ui.posts.public import signed
from bot.ui.screen import Button, Item, Screen, action
from engine.core.text import Plural, Text, Words, joined, listed

_LEADERS, _FEW, _RECENT, _RIVALS = 5, 3, 6, 6
_PAGES = {"stats": Text("Record"), "stats-recent": Text("Recent"), "stats-rivals": Text("Rivals")}
_VERDICTS = {"won": Text("Won"), "lost": Text("Lost"), "tied": Text("No winner")}


def _at(user_id: int) -> str:
    return f"<@{user_id}>"


def _games(count: int) -> Text:
    return Plural("{count:,} game", "{count:,} games", count)


def _wins(tally: Tally) -> Text:
    return Plural(
        "{count:,} win in {games}", "{count:,} wins in {games}", tally.won, games=_games(tally.played)
    )


def _section(heading: Words, lines: Iterable[Words]) -> str:
    body = "\n".join(map(str, lines))
    return body and f"**{heading}**\n{body}"


def _ranking(heading: Words, entries: Iterable[tuple[int, Words]]) -> str:
    return _section(heading, (f"{n}. {_at(who)} · {what}" for n, (who, what) in enumerate(entries, 1)))


def _winner(tally: Tally) -> tuple[int, Words]:
    return tally.user_id, Plural("{count:,} win", "{count:,} wins", tally.won)


def _main_mode(kit: Kit) -> Mode:
    return "unopposed" if kit.cooperative else "people"


async def _show(ctx: Context, screen: Screen, user_id: int, page: str = "") -> None:
    pages = (Button(label, action(verb, user_id), disabled=verb == page) for verb, label in _PAGES.items())
    games = [Item(kit.title, game) for game, kit in ctx.tables.kits.items()]
    await ctx.reply.show(
        screen.buttons(*pages).select(action("stats-leaders", user_id), Text("Leaders in…"), games)
    )


async def _this_month(ctx: Context, game: str, count: int) -> list[Tally]:
    today = datetime.fromtimestamp(ctx.tables.clock.wall_time(), UTC)
    first = datetime(today.year, today.month, 1, tzinfo=UTC).timestamp()
    mode = _main_mode(ctx.tables.kit(game))
    return await ctx.tables.store.results.most_wins_since(ctx.guild_id, game, mode, count, first)


def _record(kit: Kit, tallies: dict[Mode, Tally], rating: int | None) -> str:
    """Games against people come first, and the rest are in small print."""

    def best(tally: Tally) -> Text | None:
        return (
            Text("best: {score}", score=kit.score_words(tally.best))
            if tally.best and kit.keeps_score
            else None
        )

    rated = None if rating is None else Text("rating {rating}", rating=rating)
    lines, rest = [joined([f"**{kit.title}**", rated], " · ")], []
    if tally := tallies.get(_main_mode(kit)):
        lines.append(joined([_wins(tally), best(tally)], " · "))
    if not kit.cooperative and (tally := tallies.get("unopposed")):
        rest.append(joined([Text("Solitaire: {games}", games=_games(tally.played)), best(tally)], " · "))
    if tally := tallies.get("computers"):
        rest.append(Text("Against computers: {wins}", wins=_wins(tally)))
    if tally := tallies.get("earlier"):
        rest.append(joined([Text("Before ratings: {wins}", wins=_wins(tally)), best(tally)], " · "))
    return "\n".join([*map(str, lines), *map(markup.small, rest)])


def _rivalry(rivalry: Rivalry) -> str:
    games = _games(rivalry.played)
    return markup.small(
        Text("Won {won}, lost {lost} in {games}", won=rivalry.won, lost=rivalry.lost, games=games)
    )


@control("stats")
async def stats(ctx: Context, user_id: int) -> None:
    """Under another member's record is the asker's against them, and otherwise who leads this month."""
    results, guild_id, kits = ctx.tables.store.results, ctx.guild_id, ctx.tables.kits
    records = [
        _record(kit, tallies, await results.rating(guild_id, game, user_id))
        for game, kit in kits.items()
        if (tallies := await results.tallies(guild_id, game, user_id))
    ]
    between = [
        f"{kits[each.game].title}\n{_rivalry(each)}"
        for each in await results.rivalries(guild_id, ctx.user_id)
        if each.rival == user_id and each.game in kits
    ]
    leaders = [
        f"{kit.title}: {_at(tally.user_id)}"
        for game, kit in kits.items()
        for tally in await _this_month(ctx, game, 1)
    ]
    screen = Screen().text(f"### {Text('{who} in this server', who=_at(user_id))}")
    for record in records or [str(Text("No finished games yet."))]:
        screen.text(record)
    screen.text(
        _section(Text("You against {who}", who=_at(user_id)), between)
        or _section(Text("Leading this month"), leaders)
    )
    await _show(ctx, screen, user_id, "stats")


@control("stats-leaders")
async def leaders(ctx: Context, user_id: int) -> None:
    results, guild_id, game = ctx.tables.store.results, ctx.guild_id, ctx.value
    kit = ctx.tables.kit(game)
    month = await _this_month(ctx, game, _LEADERS)
    ratings = await results.top_ratings(guild_id, game, _LEADERS)
    scores = await results.best_scores(guild_id, game, _FEW)
    ever = await results.most_wins(guild_id, game, "unopposed" if kit.cooperative else "earlier", _LEADERS)
    sections = [
        _ranking(Text("This month"), map(_winner, month)),
        _ranking(Text("Ratings"), ((who, str(rating)) for who, rating in ratings.items())),
        _ranking(
            Text("Best scores") if kit.cooperative else Text("Best scores at Solitaire"),
            ((who, kit.score_words(score)) for who, score in scores.items()),
        ),
        _ranking(
            Text("All time") if kit.cooperative else Text("Before ratings"),
            map(_winner, ever),
        ),
    ]
    screen = Screen(kit.colour).text(f"### {Text('{game} leaders', game=kit.title)}")
    for section in [*filter(None, sections)][:3] or [str(Text("Nobody leads yet."))]:
        screen.text(section)
    await _show(ctx, screen, user_id)


def _against(finish: Finish) -> Words:
    if finish.mode == "computers":
        return Text("against computers")
    if len(finish.rivals) > 2:
        return Plural("against {count} person", "against {count} people", len(finish.rivals))
    return Text("against {rivals}", rivals=listed(map(_at, finish.rivals))) if finish.rivals else ""


def _finish(kit: Kit, finish: Finish) -> str:
    unopposed = finish.mode == "unopposed"
    verdict = Text("Solitaire") if unopposed and not kit.cooperative else _VERDICTS[finish.verdict]
    score = kit.score_words(finish.score) if unopposed and finish.score is not None else ""
    moved = "" if finish.moved is None else signed(finish.moved)
    when = f"<t:{int(finish.ended_at)}:R>"
    head = joined([f"**{verdict}**", kit.title, moved], " · ")
    return f"{head}\n{markup.small(joined([when, score, _against(finish)], ' · '))}"


@control("stats-recent")
async def recent(ctx: Context, user_id: int) -> None:
    finishes, kits = await ctx.tables.store.results.recent(ctx.guild_id, user_id, _RECENT), ctx.tables.kits
    lines = [_finish(kits[each.game], each) for each in finishes if each.game in kits]
    heading = Text("{who}'s recent games", who=_at(user_id))
    screen = Screen().text(f"### {heading}", *lines or [str(Text("No recent games."))])
    await _show(ctx, screen, user_id, "stats-recent")


@control("stats-rivals")
async def rivals(ctx: Context, user_id: int) -> None:
    rivalries, kits = await ctx.tables.store.results.rivalries(ctx.guild_id, user_id), ctx.tables.kits
    lines = [
        f"{_at(each.rival)} · {kits[each.game].title}\n{_rivalry(each)}"
        for each in rivalries[:_RIVALS]
        if each.game in kits
    ]
    heading = Text("{who}'s rivals", who=_at(user_id))
    screen = Screen().text(
        f"### {heading}", *lines or [str(Text("No rivals yet. Play somebody with /play."))]
    )
    await _show(ctx, screen, user_id, "stats-rivals")
