"""The positions of seeded hands in which the expert is sure of a move that is not the obvious one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rummy.bots import Bot, Choice, finish, rank
from rummy.bots.budget import UNWEIGHED
from rummy.hand.moves import Discard, Move
from rummy.hand.view import View
from rummy.match.game import Game
from rummy.rules.registry import make_rules, rules_of

LEAST_GAP = 1.0
"""The points by which the expert must put its first choice ahead of its second."""
MOST_MOVES = 20
MOST_CARDS = 16
"""More are a chore to look through, and slow to play out."""
TABLES = (("casual", "casual"), ("expert", "casual"), ("casual", "expert"), ("expert", "expert"))
LATER_HANDS = 5
"""In a game whose rules change from hand to hand, so many of its hands take turns."""


class Candidate(NamedTuple):
    game: Game
    ranked: list[Move]
    """Every legal move in the expert's order."""
    obvious: Move


def candidates(variant: str, number: int, gap: float = LEAST_GAP) -> Iterator[Candidate]:
    """Those of one hand for two players, the latest first: it has the shortest play-outs."""
    game = Game(make_rules(variant, 2, {}).from_hand(1 + number % LATER_HANDS), f"p{number}")
    bots = [Bot(level, game.seed) for level in TABLES[number % len(TABLES)]]
    views = []
    while game.hand_result is None:
        views.append(game.view(game.turn))
        game.play(bots[game.turn].choose(views[-1]))
    for played, view in reversed(list(enumerate(views))):
        if view.renewals or len(view.hand) > MOST_CARDS or not 1 < len(view.legal_moves) <= MOST_MOVES:
            continue
        choices = finish(rank(view))
        if is_clear(choices, gap) and (obvious := obvious_move(view, choices[0].move)):
            yield Candidate(game.rewound(1, played), [choice.move for choice in choices], obvious)


def is_clear(choices: Sequence[Choice], gap: float = LEAST_GAP) -> bool:
    is_weighed = all(choice.reason != UNWEIGHED for choice in choices)
    return is_weighed and choices[0].value - choices[1].value >= gap


def obvious_move(view: View, best: Move) -> Move | None:
    """The casual bot's move or, if that is the best discard, the highest loose card. None if it is best."""
    casual = Bot("casual", 0).choose(view)
    if casual != best:
        return casual
    if not isinstance(best, Discard):
        return None
    rules = rules_of(view)
    loose = [
        card
        for card in rules.grouped(view.hand, view.wild_rank).deadwood
        if Discard(card) in view.legal_moves and not rules.meld_rules(view.wild_rank).is_wild(card)
    ]
    highest = max(loose, key=lambda card: (rules.value(card), card.rank), default=best.card)
    return Discard(highest) if rules.value(highest) > rules.value(best.card) else None
