"""`/card`: making, listing, editing, showing, exporting and deleting a member's own cards."""

import discord
from discord import ButtonStyle

from bot import limits
from bot.commands.making import forms, offering
from bot.commands.making.offering import collection
from bot.commands.packs import allowed
from bot.commands.packs.notices import post
from bot.games.kit.making import PICTURE, CardKind, Form, Proof
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.packs.catalogue import cards_by
from bot.packs.making import FULL, MOST_CARDS, Collection, Made
from bot.ui import markup
from bot.ui.screen import Button, Item, Screen, action
from engine.core.errors import Refusal
from engine.core.text import Text, Words

_MOST_NOTES, _FLAVOUR_ROOM = 2, 80


@control("my-cards")
async def listing(ctx: Context, game: str = "", *, notice: Words = "") -> None:
    own = collection(ctx, game)
    if ctx.values:
        await card(ctx, game, number(ctx.value))
        return
    game, cards = own.kit.game.id, await own.cards()
    screen = Screen(own.kit.colour)
    if cards:
        heading = Text("Your cards ({count} of up to {most})", count=len(cards), most=MOST_CARDS)
        items = [Item(each.design.title, str(each.id), own.kind(each.design.kind).name) for each in cards]
        screen.text(f"### {heading}", notice).select(action("my-cards", game), Text("Open a card…"), items)
    else:
        screen.text(
            f"### {Text('Make a card')}",
            notice,
            Text("Put your own character in {game}, with a photo or a drawing.", game=own.kit.title),
            markup.small(Text("Only you see your cards, until you show or offer them.")),
        )
    style = ButtonStyle.secondary if cards else ButtonStyle.primary
    screen.buttons(*(Button(kind.new, action("card-new", game, kind.id), style) for kind in own.maker.kinds))
    if cards:
        hint, play = await offering.way_in(ctx, own)
        screen.buttons(play, Button(Text("Export"), action("cards-export", game))).text(markup.small(hint))
    await ctx.reply.show(screen)


def _form(kind: CardKind, at: int) -> Form:
    return kind.forms[min(at, len(kind.forms) - 1)]


@control("card-new", "form")
async def new(ctx: Context, game: str, kind_id: str) -> None:
    own = collection(ctx, game)
    kind = own.kind(kind_id)
    if len(await own.cards()) >= MOST_CARDS:
        raise Refusal(FULL)
    form = forms.modal(kind.new, action("card-made", game, kind.id), kind.forms[0].blanks, {})
    await ctx.interaction.response.send_modal(form)


@control("card-edit", "form")
async def edit(ctx: Context, game: str, card_id: int, at: int) -> None:
    own = collection(ctx, game)
    design = (await own.card(card_id)).design
    blanks, values = _form(own.kind(design.kind), at).blanks, {**design.values, PICTURE: design.picture}
    form = forms.modal(design.title, action("card-edited", game, card_id, at), blanks, values)
    await ctx.interaction.response.send_modal(form)


@control("card-made")
async def made(ctx: Context, game: str, kind_id: str) -> None:
    own = collection(ctx, game)
    kind = own.kind(kind_id)
    await _saved(ctx, own, await own.add(kind, forms.answers(ctx.interaction, kind.forms[0].blanks)))


@control("card-edited")
async def edited(ctx: Context, game: str, card_id: int, at: int) -> None:
    own = collection(ctx, game)
    blanks = _form(own.kind((await own.card(card_id)).design.kind), at).blanks
    await own.edit(card_id, forms.answers(ctx.interaction, blanks))
    await _saved(ctx, own, card_id)


async def _saved(ctx: Context, own: Collection, card_id: int) -> None:
    """The words are stored first, so that nothing typed is lost to a picture or a limit."""
    why: Words = ""
    try:
        if file := forms.attachment(ctx.interaction):
            own.admit_picture(file.size)
            await own.set_picture(card_id, await file.read())
    except Refusal as refusal:
        why = refusal.words
    except discord.HTTPException:
        why = Text("Discord would not hand it over. Send it again.")
    notice = why and Text("⚠️ **The picture was not used.** {why}", why=markup.escape(why))
    try:
        await card(ctx, own.kit.game.id, card_id, notice=notice)
    except Refusal as refusal:
        await own.card(card_id)
        saved = Text("Your card is saved. {why}", why=markup.escape(refusal.words))
        await listing(ctx, own.kit.game.id, notice=f"{saved}\n{notice}".strip())


def _verdict(proof: Proof) -> Words:
    text = markup.escape(proof.text)
    if proof.plays == "enforced":
        return Text("✅ **Enforced:** {rules}", rules=text)
    if proof.plays == "by hand":
        return Text("✋ **Played by hand:** the players carry out your words. {why}", why=text)
    return Text("⚠️ **It cannot be played.** {why}", why=text)


@control("card")
async def card(ctx: Context, game: str, card_id: int, *, notice: Words = "") -> None:
    own = collection(ctx, game)
    mine, proof = await own.card(card_id), await own.proof(card_id)
    screen = Screen(own.kit.colour).text(notice)
    if (await ctx.settings()).pictures:
        screen.pictures([proof.picture])
    else:
        screen.text(markup.escape(proof.picture.alt))
    screen.text(markup.small(markup.escape(markup.clip(" ".join(proof.flavour.split()), _FLAVOUR_ROOM))))
    notes = (markup.small(markup.escape(note)) for note in proof.notes[:_MOST_NOTES])
    screen.text(_verdict(proof), *notes, markup.small(await offering.standing(ctx, own, mine)))
    this = (game, card_id, mine.revision)
    if proof.nearest:
        screen.text(
            Text("The nearest that I can enforce: **{wording}**", wording=markup.escape(proof.nearest))
        )
    _, play = await offering.way_in(ctx, own)
    screen.buttons(
        Button(Text("Use that wording"), action("card-mend", *this), ButtonStyle.success)
        if proof.nearest
        else None,
        Button(Text("Back to my words"), action("card-unmend", *this)) if mine.design.own_words else None,
    ).buttons(
        *(
            Button(
                form.button,
                action("card-edit", game, card_id, at),
                ButtonStyle.success if at == proof.unfilled else ButtonStyle.secondary,
            )
            for at, form in enumerate(own.kind(mine.design.kind).forms)
        ),
        None if ctx.place.private else Button(Text("Show"), action("card-show", game, card_id)),
    ).buttons(
        play if proof.plays != "not" else None,
        Button(Text("My cards"), action("my-cards", game)),
        Button(Text("Delete"), action("card-delete", game, card_id)),
    )
    await ctx.reply.show(screen)


async def _as_shown(own: Collection, card_id: int, revision: int) -> Made:
    if (mine := await own.card(card_id)).revision != revision:
        raise Refusal(Text("That card has changed since. Open it again from /card."))
    return mine


@control("card-mend")
async def mend(ctx: Context, game: str, card_id: int, revision: int) -> None:
    own = collection(ctx, game)
    await own.mend(await _as_shown(own, card_id, revision))
    await _saved(ctx, own, card_id)


@control("card-unmend")
async def unmend(ctx: Context, game: str, card_id: int, revision: int) -> None:
    own = collection(ctx, game)
    await own.unmend(await _as_shown(own, card_id, revision))
    await _saved(ctx, own, card_id)


@control("card-show", "quiet")
async def show(ctx: Context, game: str, card_id: int) -> None:
    own = collection(ctx, game)
    design = (await own.card(card_id)).design
    if ctx.interaction.guild_id:
        sending = "send_messages_in_threads" if ctx.place.parent_id else "send_messages"
        ctx.require(sending, Text("You need permission to send messages here to show a card."))
        if design.picture:
            ctx.require("attach_files", Text("You need the Attach Files permission to show a picture here."))
    ctx.posting.require()
    ctx.tables.limits.spend(limits.SHOWINGS, ctx.user_id)
    proof = await own.proof(card_id)
    screen = Screen(own.kit.colour).pictures([proof.picture])
    screen.text(
        markup.escape(proof.flavour),
        markup.small(Text("Made by {member}, with `/card`.", member=f"<@{ctx.user_id}>")),
    )
    await post(ctx, screen.for_sending)


@control("card-delete")
async def delete(ctx: Context, game: str, card_id: int, sure: str = "") -> None:
    own = collection(ctx, game)
    design = (await own.card(card_id)).design
    title = markup.escape(design.title)
    holding = [copy for copy in await own.copies() if card_id in copy.revisions]
    if sure:
        await own.delete(card_id)
        for copy in holding:
            if copy.table_id:
                ctx.presenter.refresh(copy.table_id)
            else:
                await allowed.refresh_lobbies(ctx, copy.guild_id)
        await listing(ctx, game, notice=Text("**{card}** is deleted.", card=title))
        return
    screen = Screen(own.kit.colour).text(
        Text("Delete **{card}**? It cannot be brought back.", card=title),
        Text("Servers lose it too, and an offer that has it is withdrawn. Running games keep it.")
        if holding
        else "",
    )
    yes = Button(Text("Yes, delete it"), action("card-delete", game, card_id, "sure"), ButtonStyle.danger)
    picture = Button(Text("Only its picture"), action("card-bare", game, card_id)) if design.picture else None
    await ctx.reply.show(screen.buttons(yes, picture, Button(Text("Back"), action("card", game, card_id))))


@control("card-bare")
async def remove_picture(ctx: Context, game: str, card_id: int) -> None:
    own = collection(ctx, game)
    await own.remove_picture(card_id)
    await _saved(ctx, own, card_id)


@control("cards-export")
async def export(ctx: Context, game: str) -> None:
    own = collection(ctx, game)
    data = await own.export(str(cards_by(ctx.member.as_seat().name)))
    screen = Screen(own.kit.colour).text(
        Text("Your cards and their pictures. `/packs upload:` reads this file.")
    )
    await ctx.reply.show(
        screen.file("cards.zip", data).buttons(Button(Text("Back"), action("my-cards", game)))
    )
