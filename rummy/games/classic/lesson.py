"""The guided hand of Classic Rummy."""

from rummy.coach.lesson import Script, Step, opponent
from rummy.coach.phrases import (
    DISCARD,
    DRAW,
    FIND_MELD,
    JUST_DISCARD,
    JUST_DRAW,
    JUST_MELD,
    START_ALONE,
    TAKE_FOR_SET,
)
from rummy.messages import N_

SCRIPT = Script(
    hands=("7H 8H 9H QS QD 3C 4C 8S KD JC", "5S 6S 7S AH 4H 9D TD 6C 2S KH"),
    upcard="5D",
    draws="2D QC 9C 5C",
    steps=(
        Step(N_("To win, get rid of all your cards. You lay them down in groups, called melds.")),
        Step(DRAW, "draw stock"),
        Step(
            N_("{cards} are a run: three or more in a row of one suit. Tap all three, then tap Meld."),
            "meld 7H 8H 9H",
            "7H 8H 9H",
        ),
        Step(DISCARD, "discard KD", "KD"),
        *opponent("draw stock", "meld 5S 6S 7S", "discard QC"),
        Step(TAKE_FOR_SET, "draw discard", "QC"),
        Step(N_("A set is a meld too. Tap {cards}, then tap Meld."), "meld QS QD QC", "QS QD QC"),
        Step(
            N_("You can lay off a card on anyone's meld. Tap the {cards}, then tap the run of spades."),
            "layoff 8S on 2",
            "8S",
        ),
        Step(N_("High cards cost most if you lose. Discard the {cards}."), "discard JC", "JC"),
        *opponent("draw stock", "discard KH"),
        Step(JUST_DRAW, "draw stock", challenge=START_ALONE),
        Step(JUST_MELD, "meld 3C 4C 5C", "3C 4C 5C", FIND_MELD),
        Step(JUST_DISCARD, "discard 2D", "2D", N_("One card left! End your turn to win the hand.")),
        Step(N_("Well done! You score the cards left with {name}. The first to 100 points wins the match.")),
    ),
)
