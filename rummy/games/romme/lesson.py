"""The guided hand of Rommé."""

from rummy.coach.lesson import Script, Step, opponent
from rummy.coach.phrases import DISCARD, DRAW, FIND_MELD, JUST_DISCARD, JUST_DRAW, JUST_MELD, START_ALONE
from rummy.messages import N_

SCRIPT = Script(
    hands=("KS KD KC 4H 5H 6H 8S JD 7C 9C 2S 2D QH", "TD JK QD 5S 6S 7S AH 3D 9H JC 4C 8D AS"),
    upcard="9D",
    draws="TS 3S 2C",
    steps=(
        Step(N_("To win, get rid of all your cards. You lay them down in groups, called melds.")),
        Step(DRAW, "draw stock"),
        Step(
            N_("Your first melds must be worth 40 together. Three kings are 30, and {cards} add 15."),
            cards="4H 5H 6H",
        ),
        Step(JUST_MELD, "meld KS KD KC / 4H 5H 6H", "KS KD KC 4H 5H 6H"),
        Step(DISCARD, "discard QH", "QH"),
        *opponent("draw stock", "meld TD JK QD / 5S 6S 7S", "discard AH"),
        Step(JUST_DRAW, "draw stock", challenge=START_ALONE),
        Step(
            N_("You can lay off a card on anyone's meld. Tap the {cards}, then tap the run of spades."),
            "layoff 8S on 4",
            "8S",
        ),
        Step(
            N_("The joker stands for your {cards}, so you may swap them. Tap your card, then tap the joker."),
            "swap JD on 3",
            "JD",
        ),
        Step(
            N_("The joker must go back on the table in this turn. Tap {cards}, then tap Meld."),
            "meld 7C JK=8C 9C",
            "7C JK 9C",
        ),
        Step(JUST_MELD, "meld 2S 2D 2C", "2S 2D 2C", FIND_MELD),
        Step(JUST_DISCARD, "discard TS", "TS", N_("One card left! End your turn to win the hand.")),
        Step(N_("Well done! {name} pays for the cards left. After six hands, the lowest total wins.")),
    ),
)
