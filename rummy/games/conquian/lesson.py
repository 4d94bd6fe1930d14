"""The guided hand of Conquian."""

from rummy.coach.lesson import Script, Step, opponent
from rummy.coach.phrases import DISCARD, JUST_DISCARD
from rummy.messages import N_

SCRIPT = Script(
    hands=("5H 6H QS QD 2C 3C 4C KD AH 7S", "4S 5S 5C 2D 3H 6D JC KS 7C AD"),
    upcard="",
    draws="7H 6S JH QC",
    steps=(
        Step(N_("To win, lay 11 cards on the table in melds. You never draw: each card is offered face up.")),
        Step(
            N_("With {cards}, the offered 7 makes three in a row: a run. Tap both, then tap Take."),
            "take 5H 6H 7H",
            "5H 6H",
        ),
        Step(DISCARD, "discard KD", "KD"),
        *opponent("pass", "take 4S 5S 6S", "discard 2D"),
        Step(
            N_("You cannot meld the {cards}, so you cannot keep it. Tap Pass to turn up a new card."),
            "pass",
            "2D",
        ),
        Step(
            N_("This pack has no 8, 9 or 10, so the {cards} follows your 7. Tap your run to add it."),
            "take 5H 6H 7H JH",
            "JH",
        ),
        Step(JUST_DISCARD, "discard AH", "AH"),
        *opponent("pass", "pass"),
        Step(
            N_("Tap {cards}, then tap Take."),
            "take 5H 6H 7H JH / QS QD QC",
            "QS QD",
            N_("Three cards of one rank are a set. Can you make one with the offered card?"),
        ),
        Step(
            N_("Force a card on {name}, who must then discard: tap the {cards}, then the run of spades."),
            "force 7S on 2",
            "7S",
        ),
        *opponent("discard 5C"),
        Step(
            N_("Tap {cards}, then tap Take."),
            "take 5H 6H 7H JH / QS QD QC / 2C 3C 4C 5C",
            "2C 3C 4C",
            N_("You have 7 cards on the table. Can you make it 11?"),
        ),
        Step(N_("Well done! One more trick: to fit an offered card in, you may rearrange your own melds.")),
    ),
)
