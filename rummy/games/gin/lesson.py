"""The guided hand of Gin Rummy."""

from rummy.coach.lesson import Script, Step, opponent
from rummy.coach.phrases import DISCARD, DRAW, JUST_DRAW, RUN, START_ALONE, TAKE_FOR_SET
from rummy.messages import N_

SCRIPT = Script(
    hands=("4S 5S 6S 9D 9C 2H 3D JH QC KD", "5C 6C 7C TS TH TD 9H 8D 4H KS"),
    upcard="JS",
    draws="7S 6H 2C AC",
    steps=(
        Step(N_("In Gin you build melds, and keep them in your hand until the end.")),
        Step(RUN, cards="4S 5S 6S"),
        Step(N_("Cards in no meld are deadwood. Faces count 10, aces 1. Aim for 10 points or less.")),
        Step(
            N_("The first card is offered to each player. The {cards} is no use to you: tap Pass."),
            "pass",
            "JS",
        ),
        *opponent("pass"),
        Step(DRAW, "draw stock"),
        Step(DISCARD, "discard KD", "KD"),
        *opponent("draw stock", "discard 9H"),
        Step(TAKE_FOR_SET, "draw discard", "9H"),
        Step(N_("High cards cost most if you lose. Discard the {cards}."), "discard QC", "QC"),
        *opponent("draw stock", "discard KS"),
        Step(JUST_DRAW, "draw stock", challenge=START_ALONE),
        Step(
            N_("Without the {cards} your deadwood is 6, so you may end the hand. Tap it, then tap Knock."),
            "knock JH",
            "JH",
        ),
        Step(N_("Well done! The lower deadwood scores the difference. No deadwood at all is gin: 25 more.")),
    ),
)
