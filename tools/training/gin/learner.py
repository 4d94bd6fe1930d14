"""Fits the network to the targets of the training matches, and says what a hand's result is worth."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rummy.games.gin.bots.features import HAND_INPUTS, MOVE_INPUTS, SETTING_INPUTS
from rummy.games.gin.bots.gin_memory import FAR
from rummy.games.gin.bots.network import POINTS_PER_UNIT
from tools.training.gin.matches import NO_TARGET
from tools.training.gin.policy import Floats, Layers

WIDTHS = (SETTING_INPUTS + HAND_INPUTS + MOVE_INPUTS, 96, 32, 2)
BATCH = 512
STEPS = 300
"""The batches in one call of `fit`."""
MATCH_SHARE = 0.7
"""How much of a result's worth is its effect on the match. The rest is plain points."""


def refine(factors: NDArray[np.float64], evidence: NDArray[np.float64], step: float) -> None:
    """Move the inference table by part of a Newton step. A clue that is seldom seen stays near 1."""
    factors *= np.exp(step * (evidence[:, 0] - np.log(factors)) / (evidence[:, 1] + 20))
    evidence[:] = 0


def result_worth() -> Floats:
    """For `Training.worth`. The chance of winning the match is scaled, at each score, to points."""
    sizes = np.arange(1, FAR + 1)
    # A typical spread of wins between equals: knocks of a few points, and bonuses of 25 and a little.
    spread = 0.55 * np.exp(-sizes / 14) / 14 + 0.45 * (sizes >= 25) * np.exp((25 - sizes) / 11) / 11
    spread /= 2 * spread.sum()
    wins = np.zeros((FAR + 1, FAR + 1))
    wins[0, :] = 1
    worth = np.zeros((FAR + 1, FAR + 1, 2 * FAR + 1), np.float32)
    for own in range(1, FAR + 1):
        for their in range(1, FAR + 1):
            up, down = wins[np.maximum(own - sizes, 0), their], wins[own, np.maximum(their - sizes, 0)]
            now = wins[own, their] = spread @ (up + down)
            scale = np.sqrt(2 * spread @ sizes**2 / (spread @ ((up - now) ** 2 + (down - now) ** 2)))
            worth[own, their, sizes] = MATCH_SHARE * scale * (up - now) + (1 - MATCH_SHARE) * sizes
            worth[own, their, -sizes] = MATCH_SHARE * scale * (down - now) - (1 - MATCH_SHARE) * sizes
    return worth


class Learner:
    """Adam on squared error. `layers` is a running mean of the weights, which is steadier."""

    def __init__(self, random: np.random.Generator) -> None:
        self.random = random
        self.weights = [
            random.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(WIDTHS)
        ]
        self.weights[-1] *= 0.1
        self.layers = Layers(*(matrix.copy() for matrix in self.weights))
        self.momentum = [np.zeros_like(matrix) for matrix in self.weights]
        self.variance = [np.full_like(matrix, 1e-4) for matrix in self.weights]

    def fit(self, inputs: Floats, targets: Floats, rate: float) -> None:
        for _ in range(STEPS):
            rows = self.random.integers(len(inputs), size=BATCH)
            self._step(inputs[rows], targets[rows], rate)

    def _step(self, inputs: Floats, targets: Floats, rate: float) -> None:
        levels = [inputs]
        for matrix in self.weights[:-1]:
            levels.append(np.maximum(levels[-1] @ matrix[:-1] + matrix[-1], 0))
        outputs = levels[-1] @ self.weights[-1][:-1] + self.weights[-1][-1]
        error = (outputs - targets / POINTS_PER_UNIT) * (targets != NO_TARGET) / BATCH
        for depth in reversed(range(len(self.weights))):
            matrix, level = self.weights[depth], levels[depth]
            # A slight pull towards 0 keeps the weights of idle units small.
            gradient = np.vstack([level.T @ error, error.sum(axis=0)]) + 2e-6 * matrix + 1e-12
            if depth:
                error = error @ matrix[:-1].T * (level > 0)
            self.momentum[depth] += 0.1 * (gradient - self.momentum[depth])
            self.variance[depth] += 0.002 * (gradient**2 + 1e-14 - self.variance[depth])
            matrix -= rate * self.momentum[depth] / np.sqrt(self.variance[depth])
            self.layers[depth][:] += max(0.002, 10 * rate) * (matrix - self.layers[depth])
