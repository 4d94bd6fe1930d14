"""Fits `ODDS` in rummy/games/indian/bots/wants.py: which discards a casual player would take."""

from dataclasses import replace

import numpy as np

import rummy
from rummy.bots.memory import Memory
from rummy.games.indian.bots.wants import ODDS, clues
from rummy.hand.moves import DRAW_DISCARD, DRAW_STOCK

HANDS = 200


def examples() -> tuple[list[list[int]], list[bool]]:
    """At every discard, offer the opponent each card of the hand."""
    counts, takes, bot = [], [], rummy.make_bot("casual", 0)
    for number in range(HANDS):
        game = rummy.new_game("indian", seed=f"tune-wants-{number}")
        while game.hand_result is None:
            view = game.view(game.turn)
            if view.phase is rummy.Phase.PLAY:
                seat, memory = 1 - view.seat, Memory(view)
                theirs = replace(
                    game.view(seat), phase=rummy.Phase.DRAW, legal_moves=(DRAW_STOCK, DRAW_DISCARD)
                )
                for card in sorted(set(view.hand)):
                    if card.rank not in (0, view.wild_rank):
                        found = list(clues(memory, seat, card))
                        counts.append([found.count(clue) for clue in ODDS])
                        takes.append(bot.choose(replace(theirs, discard=(card,))) == DRAW_DISCARD)
            game.play(bot.choose(view))
    return counts, takes


def main() -> None:
    """Logistic regression by Newton's method."""
    counts, takes = (np.array(table, dtype=float) for table in examples())
    weights = np.zeros(len(ODDS))
    for _ in range(8):
        chances = 1 / (1 + np.exp(-counts @ weights))
        weights += np.linalg.solve(
            (counts.T * chances * (1 - chances)) @ counts, counts.T @ (takes - chances)
        )
    for clue, odds in zip(ODDS, np.exp(weights), strict=True):
        print(f'    "{clue}": {odds:.2f},')


if __name__ == "__main__":
    main()
