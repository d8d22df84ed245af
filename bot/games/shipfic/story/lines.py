"""The narration for all that has no premise of its own. It keeps the rules atop premises.toml."""

FAN_SHIP = (
    "Nopony had expected {a} and {b}, least of all {a} and {b}.",
    '"We can explain," said {a}. "We cannot," said {b}.',
    "{a} and {b} have since given two very different accounts of this.",
    "It could have happened to anypony. It happened to {a} and {b}, twice.",
    "{a} blamed {b}, who blamed the author.",
    "Years later, {a} and {b} still could not tell this one without the hoof puppets.",
)
POISON = (
    "One sip, and {a} crossed town in a straight line, hedges included.",
    "The punch tasted funny, thought {a}, already packing.",
    "{a} sniffed the pink bottle, and left by the nearest wall.",
    "Side effects may include {a} moving house.",
    "{a} drank it for a dare, and skipped off trailing bubbles.",
)
MOVE = (
    "{a} moved in next to {b}, purely for the schools.",
    "{a} turned up beside {b} with a suitcase and no explanation.",
    "The plot needed {a} nearer to {b}, and sent a cart.",
)
SWAP = (
    "{a} and {b} picked up each other's coats, and then each other's lives.",
    "{a} and {b} traded places. It was a week before anypony said anything.",
    "Owing to a misprint, all of the lines for {a} went to {b}.",
    "The music stopped, and {a} and {b} sat down in the wrong chairs.",
    "{a} and {b} went into the same revolving door, and it all got out of hoof.",
    "The post office delivered {a} and {b} to the wrong addresses.",
    "A magician borrowed {a} and {b}, and put them back the wrong way round.",
    "{a} and {b} reached for the same suitcase, and went on each other's holidays.",
    "{a} lost everything to {b} at snap, and won it all back in the wrong order.",
    "The seating plan was upside down, and {a} and {b} did not like to make a fuss.",
    "A correction: for {a}, read {b} throughout.",
    '"How hard can your life be?" said {a} to {b}, and found out.',
    "{a} agreed to cover one shift for {b}. Nopony said how long a shift was.",
)
SHUFFLE = (
    "{all} all changed places, and the wedding planner quietly resigned.",
    "The author dropped the index cards. {all} made the best of it.",
    "It was meant to be a simple barn dance. {all} never found their way back.",
)
REPLACE = (
    "The part of {b} will now be played by {a}. Please do not write in.",
    "{b} popped out for milk, and {a} came back with it.",
    '"You look different," everypony told {a}, who had locked {b} in the pantry.',
    "{b} asked for a bigger dressing room. Enter {a}.",
)
WRECK = (
    "{a} only wanted to help. Bits of {b} are still washing ashore.",
    "{a} wondered what the big cork was for. So ended {b}.",
    "{b} had been called unsinkable, within earshot of {a}.",
)
WRECK_ALL = ("The author read it all back, screamed, and reached for a fresh scroll.",)
WRITTEN_OUT = (
    "{all} went to live on a farm, in a different fanfic.",
    "{all} fell into a plot hole.",
    "The editor drew a red line through {all}.",
    "{all} left to pursue a spin-off.",
    "{all} went upstairs to fetch something, and never appeared again.",
)
STRANDED = (
    "The author forgot all about {all}.",
    "Far from the plot, {all} waited a while, and then got the bus home.",
    "Nopony told {all} that the story had moved.",
)
BREAK_UP = (
    "{a} and {b} divided up the record collection.",
    "{a} and {b} agreed to stay friends, from opposite ends of town.",
    "{a} got the house, and {b} got the good ladle.",
    '"It\'s not you," {a} told {b}. "It\'s the author."',
    "{a} returned every letter to {b}, with the spelling corrected.",
    "{a} and {b} cited creative differences.",
    "{a} left a note for {b} on the fridge, and took the fridge.",
    "{a} and {b} now speak only through the goldfish.",
    "{a} cut {b} out of the photograph, and kept the wrong half.",
    "{a} and {b} sawed the tandem in two.",
    "{a} wrote a whole album about {b}. It is mostly tuba.",
    "{a} moved {b} to the second-best birthday list.",
    "{a} stormed out on {b}, came back for an umbrella, and stormed out again.",
    "{a} and {b} each took one walkie-talkie, and switched it off.",
    "{a} asked {b} for the casserole dish back.",
    "The secret hoofshake of {a} and {b} is now available to let.",
    "Somewhere, it rained on {a} and {b}, separately.",
)
WON = (
    "{who} swore that this had been the plan since chapter one.",
    "The readers wept. {who} sold them tissues.",
    "It is canon now, and {who} will not be taking questions.",
    '"Technically a story," raved the critics. {who} had it framed.',
    "{who} would like to thank the Ponies, who were not consulted.",
    "The Princess read it twice, and has asked {who} to stop writing to her.",
    "{who} called it foreshadowing. Everypony else called it luck.",
    "The library gave {who} a shelf, round the back.",
    "Spike was asked to proofread this for {who}, and has gone for a long walk.",
    "Three readers fainted, and {who} has asked for their names, for the cover.",
    "{who} has been shortlisted for a prize that {who} founded this morning.",
    "A reviewer could not put it down. {who} apologised about the jam.",
    "{who} is already in talks about the musical.",
    "The comments section is on fire, and {who} has brought marshmallows.",
    "It was all a metaphor, said {who}, when asked by the police.",
    "{who} underlined it twice, in glitter.",
    "Scholars will argue for centuries about what {who} meant. So will {who}.",
    "The fan club met in a phone box and voted {who} a genius.",
    "{who} crossed out THE END and wrote BOOK ONE OF TWELVE.",
    "It has been banned in Canterlot, to the delight of {who}.",
    "{who} read it aloud at dinner, doing all the voices.",
    "Any resemblance to real Ponies, said {who}, took ages.",
    "{who} took a bow, and then another that nopony had asked for.",
)
TITLES = (
    "{a} and the Very Full Diary",
    "The Many Regrettable Picnics of {a}",
    "Everypony Loves {a} (It Is Becoming a Problem)",
    "{a}, {b}, and Other Natural Disasters",
    "Pride and Prejudice and {a}",
    "I Can Explain, by {a}",
    "When {a} Met {b} (and Several Others)",
    "Dear Princess: It Was {a} Again",
)
UNTITLED = "Untitled Draft (Do Not Read, Spike)"
