"""The pages of `/rules`."""

from bot.games.kit import RulesPage
from engine.core.text import Text

_OVERVIEW = Text("""\
Two players race to finish a story. **Reach stage IV and you win.** You also win if your rival has to draw \
from an empty deck.

You each have three **lines**, facing the other's. A character with nobody opposite moves you along:
- **Intervene** to uncover the lowest of your rival's four face-down **plans**, or
- **Promote** your main character one stage, if your rival has no plan left on that number.

So eight open lines win: four to clear the plans, and four to climb. Block your rival's lines, and clear \
your own.

Characters that face each other make **contact**, and the one with less **inspo** retires.

**Setting up.** You draw 5 cards and may swap the whole hand once. Your next 4 cards become your plans. \
You start with one scene, which is face down if you go first.

-# The game is Kayou's, and My Little Pony is Hasbro's. The wording and pictures here are ours.""")

_TURN = Text("""\
**1. Starting phase.** Everything of yours untaps. You draw 1 (except on the game's first turn) and gain a \
scene.

**2. Main phase.** Play what you can pay for. A cost of 3 taps three scenes, face up or face down.
- A **character** enters an empty line.
- An **item** goes on one of your characters, in place of any it wore.
- An **event** happens, then retires.
- A character with a **Tap** ability can use it once.

**3. Contact phase**, once you press `End turn`. There is none on your first turn. Your characters act one \
by one, on lines 1, 2 and 3.
- **Opposed:** you, then your rival, may **boost**: each scene turned face down gives +1 inspo to the pony \
that it names. The lower total retires, and a tie retires both. A turned scene boosts no more, but \
still pays.
- **Unopposed:** intervene, promote or skip. An uncovered plan goes to its owner's hand, unless it has \
Pre-plan. Arriving at a stage sets off its story card.

**4. End phase.** Effects for "this turn" end, and you discard down to 10 cards.""")

_CARDS = Text("""\
**Appear** happens when a character enters a line, and **Farewell** when it goes from a line to \
retirement, just before it arrives. **Pre-plan** happens when the card is uncovered as a plan: its owner \
uses it for free, and it retires. Abilities printed as **Adventure** work only in a line, and are shown \
here as what they do.

A **Treat** is a marker, one to a character at most. It does nothing by itself, but Nightmare Night cards \
reward it or spend it. To **gain a scene** is to add the top one of your scene deck. A card that **makes a \
plan** puts it on your highest stage without one.

**Reading the table.** The star is a character's inspo now: green if raised, red if lowered. A blue disc is \
a card's cost, or how many scenes can still pay, so `② Spike 3` costs 2 and has 3 inspo. A scene without a \
sign is face down. A moon marks Nightmare Night, and a green cost is a discount. A **?** on your story track \
is a rival's plan that is in your way.

**Fewer clicks.** Face-down scenes pay first, unless you press `How to pay`. You are asked to boost \
only when it could change the result. Under `Standing orders` you can make your boosts automatic when \
defending, so that nobody waits for you. An open line with one way forward takes it, and scenes that boost \
the same pony count as alike, unless you set `Fine points` there to always ask.""")

_DECKS = Text("""\
Under `My choices` in the lobby, pick one of Kayou's six starters or one of our 18 booster decks. `/deck` \
lets you change one, or build your own, by tapping cards. A deck is:
- 1 main character
- 4 story cards of one title, stages I to IV
- 15 scenes, with at most 4 of Nightmare Night Market
- 50 characters, events and items, with at most 4 of any card number

To paste a list, write a count and a card number on each line, in any order:
```
1 SD01-RR01
15 SD01-ER01
4x sd01a-c01 Twilight Sparkle
```
A deck builder's text or JSON export works too, pasted or as a file. `/inspect` shows a card's number.

All 598 cards of SD01, BP01, BP02 and BP03 can be used, and `/packs` chooses a channel's sets. A model \
translated BP02 and BP03 from Japanese.""")

_READING = Text("""\
We have not seen Kayou's rulebook. We follow a fan's summary of its Comprehensive Rules, a published \
how-to-play article and three fan projects. Where they leave something open, these are **our own \
reading**:
- **Decks** have no colour rule, and the main character limits nothing. (D-5)
- The payer picks the scenes, and nobody plays cards on the other's turn. (D-21)
- You pick a newcomer's line, and it can tap and make contact at once. (D-24)
- Each side gets **one chance to boost**. Tapped scenes can be turned. (D-36)
- Inspo stops at 0, which retires nobody by itself. Winning a contact does not also intervene or promote. \
(D-38)
- The main character is what moves, starting before stage I. Your own plans never block you. (D-42)
- A turn ends with its triggers, then the end of "this turn" effects, then the hand limit. (D-46)
- An empty deck loses only when you must draw, effects included. If both must, it is a draw. `/leave` \
concedes. (D-49)
- Cards beat rules, and an effect does as much as it can, even nothing. (D-55)
- Triggers wait for the effect in hand. Of those raised together, the active player's go last. You order \
your own. (D-56)
- A new plan goes on its owner's highest free stage. (D-57)

`/inspect` gives our reading of single cards.""")

PAGES = (
    RulesPage(Text("How to win"), _OVERVIEW),
    RulesPage(Text("A turn"), _TURN),
    RulesPage(Text("Cards and controls"), _CARDS),
    RulesPage(Text("Decks"), _DECKS),
    RulesPage(Text("Our own reading"), _READING),
)
