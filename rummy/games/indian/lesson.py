"""The guided hand of Indian 13-card rummy."""

from rummy.coach.lesson import Script, Step, opponent
from rummy.coach.phrases import DISCARD, DRAW, JUST_DRAW, RUN, START_ALONE, TAKE_FOR_SET
from rummy.messages import N_

SCRIPT = Script(
    hands=("4H 5H 6H TS QS 2C KC KD 7C 8C TD 3D JH", "AS 3S 4S 5S 8H 8D 8S KH 6D 4C JD QC 9H"),
    upcard="AC",
    cut="2D",
    draws="7H 7D QH 9C",
    steps=(
        Step(N_("To win, arrange all 13 cards in melds. They stay in your hand until the end.")),
        Step(RUN, cards="4H 5H 6H"),
        Step(
            N_("In this hand every 2 is wild, like a joker. Your 2 stands for the jack in {cards}."),
            cards="TS 2C QS",
        ),
        Step(
            N_("You need two runs, and one must be pure, with no wild card. {cards} is pure."),
            cards="4H 5H 6H",
        ),
        Step(DRAW, "draw stock"),
        Step(DISCARD, "discard JH", "JH"),
        *opponent("draw stock", "discard KH"),
        Step(TAKE_FOR_SET, "draw discard", "KH"),
        Step(N_("High cards cost most if you lose. Discard the {cards}."), "discard TD", "TD"),
        *opponent("draw stock", "discard QC"),
        Step(JUST_DRAW, "draw stock", challenge=START_ALONE),
        Step(
            N_("All your cards but the {cards} are now in melds. Tap it, then tap Declare."),
            "declare 3D",
            "3D",
        ),
        Step(N_("Well done! Points are penalties here. With a poor hand, drop at the start for only 20.")),
    ),
)
