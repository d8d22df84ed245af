"""The terms of the rules, for `/inspect`."""

from bot.games.kit import Term
from engine.core.text import Text

TERMS = (
    Term(
        Text("Contact"),
        Text(
            "As your turn ends, your characters act one by one. "
            "Where one faces a rival, you and then your rival "
            "may boost. The lower inspo retires, and a tie retires both. "
            "There is no contact on your first turn."
        ),
        (Text("contact phase"), Text("tie"), Text("attack")),
    ),
    Term(
        Text("Line"),
        Text(
            "You have three, for one character each. A newcomer needs an empty one. A character with nobody "
            "opposite may intervene, promote or do neither."
        ),
        (Text("lines"), Text("open line")),
    ),
    Term(
        Text("Inspo"),
        Text(
            "A character's strength in contact. Our reading: it stops at 0, which retires nobody by itself."
        ),
        (Text("inspiration"),),
    ),
    Term(
        Text("Boost"),
        Text(
            "In contact, turn a scene face down to give +1 inspo to the pony that it names. That scene still "
            "pays, but boosts no more. Our reading: each side has one chance, and tapped scenes count."
        ),
    ),
    Term(
        Text("Intervene"),
        Text(
            "A character with nobody opposite uncovers the lowest of your rival's plans. "
            "It goes to its owner's "
            "hand, unless it has Pre-plan."
        ),
    ),
    Term(
        Text("Promote"),
        Text(
            "A character with nobody opposite moves your main character up one stage, if "
            "your rival has no plan "
            "left on that number. Arriving sets off that stage's story card, and stage IV wins."
        ),
        (Text("win"), Text("winning")),
    ),
    Term(
        Text("Plan"),
        Text(
            "One of four face-down cards in your rival's way. "
            "Even your own are hidden, until a card shows them."
        ),
    ),
    Term(
        Text("Pre-plan"),
        Text(
            "It happens when the card is uncovered as a plan. It is free. Unless it enters play, it retires."
        ),
    ),
    Term(Text("Appear"), Text("It happens when a character enters a line, by play or by effect.")),
    Term(
        Text("Farewell"),
        Text("It happens when a character leaves a line to retire, before it arrives there."),
    ),
    Term(
        Text("Tap"),
        Text("An ability for your main phase, once a turn. A tapped character still makes contact."),
    ),
    Term(
        Text("Treat"),
        Text("A marker, one to a character at most. Nightmare Night cards reward it or spend it."),
    ),
    Term(
        Text("Retire"), Text("To go to your discard pile, which is called retirement."), (Text("retirement"),)
    ),
    Term(
        Text("Paying"),
        Text("A cost of 3 taps three scenes, face up or face down. They untap as your next turn starts."),
        (Text("pay"), Text("cost")),
    ),
    Term(Text("Hand limit"), Text("You discard down to 10 cards as your turn ends."), (Text("hand size"),)),
)
