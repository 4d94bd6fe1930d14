"""The guided hand of Rummy 500."""

from rummy.coach.lesson import Script, Step, opponent
from rummy.coach.phrases import DISCARD, DRAW, FIND_MELD, JUST_DISCARD, JUST_DRAW, JUST_MELD, START_ALONE
from rummy.messages import N_

SCRIPT = Script(
    hands=("KS KH KD QS QH JK 5D 9C TC 8S 3H 4H 2C", "5S 6S 7S JC AH 9H 8D TD 2D 3S 4C 6C JD"),
    upcard="7D",
    draws="6D 7H 3D 5H",
    steps=(
        Step(N_("Cards that you lay down in melds score. Cards left in your hand count against you.")),
        Step(DRAW, "draw stock"),
        Step(
            N_("{cards} are a set: three of one rank, worth 30 points. Tap all three, then tap Meld."),
            "meld KS KH KD",
            "KS KH KD",
        ),
        Step(
            N_("A joker stands for any card, and is worth 15. Tap {cards}, then tap Meld."),
            "meld QS QH JK",
            "QS QH JK",
        ),
        Step(DISCARD, "discard 2C", "2C"),
        *opponent("draw stock", "meld 5S 6S 7S", "discard JC"),
        Step(
            N_("You may take any discard, with all the cards above it. Take the {cards}."),
            "draw discard 7D",
            "7D",
        ),
        Step(
            N_("You must use the deepest card now. Meld {cards}: three in a row, a run."),
            "meld 5D 6D 7D",
            "5D 6D 7D",
        ),
        Step(JUST_MELD, "meld 9C TC JC", "9C TC JC", FIND_MELD),
        Step(
            N_("You score cards that you add to any meld. Tap the {cards}, then the run of spades."),
            "layoff 8S on 3",
            "8S",
        ),
        Step(JUST_DISCARD, "discard 2C", "2C"),
        *opponent("draw stock", "discard AH"),
        Step(JUST_DRAW, "draw stock", challenge=START_ALONE),
        Step(JUST_MELD, "meld 3H 4H 5H", "3H 4H 5H", FIND_MELD),
        Step(N_("Well done! The hand ends when a player has no cards. The first to 500 wins the match.")),
    ),
)
