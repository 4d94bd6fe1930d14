"""The learner's side of a training match, compiled: its values, its discards, and what a knock scores."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rummy.games.gin.bots.features import HAND_INPUTS, SETTING_INPUTS, Beliefs, hand_features, move_features
from rummy.games.gin.bots.hand_masks import best_sets, deadwood_of, fair_discards, places
from rummy.games.gin.bots.network import POINTS_PER_UNIT
from rummy.solver.masks import COLUMN, in_runs
from tools.training.gin.compiled import compiled

Floats = NDArray[np.float32]


class Layers(NamedTuple):
    """Each matrix has a row for each input, and a last row of biases."""

    first: Floats
    second: Floats
    last: Floats


@compiled
def _apply(matrix: Floats, inputs: Floats) -> Floats:
    outputs: Floats = matrix[-1].copy()
    # Four rows at a time spare most of the writes. Every layer's inputs are a multiple of four.
    for row in range(0, len(inputs), 4):
        a, b, c, d = inputs[row], inputs[row + 1], inputs[row + 2], inputs[row + 3]
        for column in range(matrix.shape[1]):
            pair = a * matrix[row, column] + b * matrix[row + 1, column]
            outputs[column] += pair + c * matrix[row + 2, column] + d * matrix[row + 3, column]
    return outputs


@compiled
def predict(layers: Layers, inputs: Floats) -> tuple[float, float]:
    """The points to expect from playing on, and from knocking."""
    first = np.maximum(_apply(layers.first, inputs), np.float32(0))
    second = np.maximum(_apply(layers.second, first), np.float32(0))
    play_on, knock = _apply(layers.last, second)
    return play_on * POINTS_PER_UNIT, knock * POINTS_PER_UNIT


@compiled
def describe(beliefs: Beliefs, hand: int, card: int, drawing: bool, passing: bool, inputs: Floats) -> None:
    """Fill in all of the inputs but the setting."""
    for place, value in enumerate(hand_features(beliefs, hand)):
        inputs[SETTING_INPUTS + place] = value
    for place, value in enumerate(move_features(beliefs, card, drawing, passing)):
        inputs[SETTING_INPUTS + HAND_INPUTS + place] = value


@compiled
def best_discard(
    layers: Layers, beliefs: Beliefs, hand: int, barred: int, eager: bool, noise: float, inputs: Floats
) -> tuple[int, bool, float, float]:
    """The learner's card, whether it knocks, that move's value, and the value of the best move."""
    choice, best, most = (0, False, 0.0), -1e9, -1e9
    for card in places(fair_discards(hand, barred)):
        deadwood = deadwood_of(hand ^ 1 << card)
        describe(beliefs, hand ^ 1 << card, card, False, False, inputs)
        play_on, knock = predict(layers, inputs)
        if deadwood == 0:
            return card, True, knock, knock
        for knocks in range(2 if deadwood <= beliefs.memory.stakes.knock_limit else 1):
            value = knock if knocks else play_on
            best = max(best, value)
            # A knock's result is learned whether it is made or not, so exploring leans to playing on.
            liking = value + (1000 * eager if knocks else noise * np.random.gumbel(0.0, 1.0))
            if liking > most:
                choice, most = (card, knocks == 1, value), liking
    return choice[0], choice[1], choice[2], best


@compiled
def _layable(cards: int, sets: int, runs: int) -> int:
    for _ in range(10):
        runs |= (runs << 1 | runs >> 1) & cards
    return cards & (runs | ((sets | sets >> 16 | sets >> 32) & 0xFFFF) * COLUMN)


@compiled
def knock_points(knocker: int, defender: int, gin_bonus: int, undercut_bonus: int) -> int:
    """What the knocker wins, or loses if it is negative."""
    own, their = deadwood_of(knocker), deadwood_of(defender)
    if own == 0:
        return their + gin_bonus
    sets = best_sets(knocker)
    runs = in_runs(knocker ^ sets)
    layable = laid = _layable(defender, sets, runs)
    while laid:
        if _layable(laid, sets, runs) == laid:
            their = min(their, deadwood_of(defender ^ laid))
        laid = laid - 1 & layable
    return their - own if their > own else their - own - undercut_bonus
