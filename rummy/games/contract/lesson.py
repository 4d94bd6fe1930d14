"""The guided hand of Contract Rummy."""

from rummy.coach.lesson import Script, Step, opponent
from rummy.coach.phrases import DRAW, JUST_DISCARD
from rummy.messages import N_

SCRIPT = Script(
    hands=("7S 7H 7D KS KH 5C JD JC 3D QC", "5S 5D JS JH JS KD AH 9H 8C 2S"),
    upcard="5H",
    draws="4C KC 6D",
    steps=(
        Step(N_("Each hand has a contract. This one asks for two sets, each three cards of one rank.")),
        Step(DRAW, "draw stock"),
        *opponent("buy"),
        Step(N_("You left the five, so {name} bought it, with an extra card. You may buy out of turn too.")),
        Step(
            N_("You have both sets! Tap {cards}, then tap “Go down”."),
            "meld 7S 7H 7D / KS KH KC",
            "7S 7H 7D KS KH KC",
        ),
        Step(N_("High cards cost most if you lose. Discard the {cards}."), "discard QC", "QC"),
        *opponent("draw stock", "meld 5S 5H 5D / JS JS JH", "discard KD"),
        Step(
            N_("From the turn after you go down, you may add to any meld. Take the {cards}."),
            "draw discard",
            "KD",
        ),
        Step(N_("That is called laying off. Tap the {cards}, then tap your kings."), "layoff KD on 2", "KD"),
        Step(
            N_("Tap the {cards}, then tap the set of fives."),
            "layoff 5C on 3",
            "5C",
            N_("Can you lay off your five?"),
        ),
        Step(
            N_("A set may grow past four cards, in any suits. Tap {cards}, then tap the jacks."),
            "layoff JD JC on 4",
            "JD JC",
        ),
        Step(JUST_DISCARD, "discard 3D", "3D", N_("One card left! End your turn to win the hand.")),
        Step(N_("Well done! {name} pays for the cards left. After seven hands, the lowest total wins.")),
    ),
)
