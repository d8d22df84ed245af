"""The pages of `/rules`."""

from bot.games.kit import RulesPage
from engine.core.text import Text

RULES = (
    RulesPage(
        Text("The adventure in a minute"),
        Text("""\
You are one team. Gather **Sugar Cubes**, spend them to overcome three **Hurdles**, then overcome the \
**Final Challenge** to win.

**Your turn**, in any order:
- **Play cards** for Help, Info, Move and Energon. These vanish when your turn ends.
- **Buy** cards from the Adventure Row with Help. They go to your discards, and come round later.
- **Go** to a Location with Move, and do its **Tasks**, mostly with Info, for cubes.
- **Attempt** the Hurdle, once, if the team holds its cubes.

**When it ends**, a Cloud falls, you discard your hand and draw 5. If you bought nothing, the oldest Row \
card leaves.

**The team loses** when the Final Challenge reaches its Cloud Limit, or the Row cannot be refilled.

-# Most cards and numbers here, and some rules, are our own: see the last page."""),
    ),
    RulesPage(
        Text("Locations and tokens"),
        Text("""\
- Pay a Location's Move cost to go there from anywhere. You must be there to do its Tasks.
- Each Task can be done once. After the third, **everyone takes a cube**, standees there go back to Autobot \
HQ, and a new Location arrives.
- **Autobot HQ** gives 1 Black Energon if you start your turn there. Each of its Tasks works once a turn.
- A **Resource token** is 2 Help, 2 Info or 2 Move, and keeps until spent. When you pick something that \
needs your tokens, they are spent for you: the choice says so.
- Teammates at the Location may add tokens to your Task. Anyone may pay toward Hurdles, Chaos and Situations.
- You are asked before a teammate spends anything of yours. **Standing orders** can agree once for the game.
- **Removing** a card takes it out of the game, which makes your better cards come round sooner.
- **Artifacts** stay in play, and work once in each of your turns.
- **Discover** counts a Trait or Keyword in all hands and on all cards in play. Alone, count the Row too.
- No discount takes a cost below 1."""),
    ),
    RulesPage(
        Text("Hurdles, Chaos and Situations"),
        Text("""\
- An attempt reveals a **Chaos** card, or two for the Final Challenge. Each asks for a little more. Pay for \
everything, or pay nothing and put a Cloud on the Final Challenge. So play your cards first, and keep \
something spare.
- Each turn's Cloud goes on the Hurdle. At its Cloud Limit its **Setback** strikes, once, and later \
Clouds go on the Final Challenge. You must still overcome the Hurdle.
- **Intercept** takes the leftmost matching Row cards at each attempt. Beat the Hurdle before its \
Setback and they go back into the deck. Otherwise they leave the game.

**Situations** turn up as the Row refills.
- Bombshell, Kickback and Shrapnel hide in your deck. Each time one is discarded, even from the Adventure \
Deck, a Cloud goes on the Final Challenge. Autobot HQ can remove one from your hand or discards.
- Under Decepticon Attack!, Battalion! or Crusade!, every move reveals Chaos, even a forced move. Pay it to \
end the Situation and gain a cube, or put a Cloud on the Final Challenge.
- The others last until the team pays to resolve them."""),
    ),
    RulesPage(
        Text("Energon and Characters"),
        Text("""\
- 1 Energon completes the **Battery** of its colour, and Black completes any. With no such Energon, a \
matching cube will do. Batteries keep between turns. Spare Energon is stored for you as your turn ends.
- Your **Starting Side** ability works while its Batteries are complete.
- Spend the listed Batteries to **flip**. You then start each turn with Energon. Spend all 3 Batteries to \
**unleash** your Flipped ability, once a turn, and flip back.
- A Character from another set may have no Batteries. Its card then says what each side costs.

**Lasso** (Applejack): set a Row card aside. On a later turn, buy it into your hand at half price, \
rounded down.
**Mini-Cassettes** (Fluttershy): spend one to do a Task where it lies. She can also add her tokens to \
the Task of a teammate who stands with one.
**Dinobots** (Spike): share out 3. Each is spent like a Resource token.
**Space Bridge** (Twilight): an extra Location, which costs 1 Energon to reach."""),
    ),
    RulesPage(
        Text("What is our own"),
        Text("""\
*Adventures in Equestria* and *Collision Course* are by Renegade Game Studios. We had the expansion's \
rulebook, but neither the core rulebook nor a card list.

**From the publisher**: the deck's make-up, Energon, Batteries, the four tokens, Intercept, Discover, six \
Situations, Clouds, Chaos, how to lose, and the names that the rulebook mentions.

**Our own cards**: nearly every cost, effect and number, and most titles. `/inspect` says which, card by card.

**Our own rules**:
- the starting deck, open hands, and the order of a turn's steps;
- Artifacts staying in play, and bought cards going to your discards;
- what completing a Location gives, and who may chip in;
- one attempt a turn, paying all or nothing, and a Cloud for failing;
- a Setback striking only once, and flipping back after a Flipped ability;
- extra Hurdles being of Level 3, discounts stopping at 1, and what happens when a player leaves.

If you own the box, the bot's operator can enter the printed cards: see `docs/adventure.md`."""),
    ),
)
