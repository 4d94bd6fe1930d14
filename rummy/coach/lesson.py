"""Runs a guided hand: set cards, an opponent who follows a script, and one sentence for each step."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rummy.cards import Card, parse_card, parse_cards, without
from rummy.cards.shuffle import shuffled
from rummy.errors import IllegalMoveError
from rummy.hand.moves import Move
from rummy.hand.position import Position
from rummy.match.game import Game
from rummy.messages import Message
from rummy.rules.parsing import parse_move
from rummy.rules.registry import make_rules, optional_part

LEARNER = 0


class Step(NamedTuple):
    text: str = ""
    """Empty for a move of the opponent's. `{cards}` are the step's cards, and `{name}` is the opponent."""
    move: str = ""
    """Empty for something to read."""
    cards: str = ""
    challenge: str = ""
    """Shown first, with nothing marked, so that the learner finds the move. A miss brings up `text`."""


def opponent(*moves: str) -> list[Step]:
    return [Step(move=move) for move in moves]


@dataclass(frozen=True, slots=True)
class Script:
    hands: tuple[str, str]
    upcard: str
    draws: str
    """The top of the stock. The rest of the pack lies below."""
    steps: Sequence[Step]
    """The last is read once the hand is won."""
    cut: str = ""


def script_of(variant: str) -> Script | None:
    """The `SCRIPT` in a game's `lesson.py`, if it has one."""
    return getattr(optional_part(variant, "lesson"), "SCRIPT", None)


class Lesson:
    """The game is a real one, judged by the real rules. The lesson only holds the learner to its path."""

    def __init__(self, variant: str, script: Script) -> None:
        rules = make_rules(variant, 2, {})
        hands = tuple(map(parse_cards, script.hands))
        upcard, draws, cut = map(parse_cards, (script.upcard, script.draws, script.cut))
        rest = shuffled(without(rules.pack, [*hands[0], *hands[1], *upcard, *draws, *cut]), variant)
        position = Position(hands, (*draws, *rest), upcard, dealt=True)
        if script.cut:
            position = replace(position, cut=cut[0], wild_rank=parse_card(script.cut).rank)
        self.game = Game(rules, variant, position=position)
        self.steps = script.steps
        self.index = 0
        self.was_missed = False

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def move(self) -> Move | None:
        return parse_move(self.step.move, self.game.rules.own_moves) if self.step.move else None

    @property
    def is_opponents_turn(self) -> bool:
        return not self.step.text

    @property
    def is_done(self) -> bool:
        return self.index == len(self.steps) - 1

    @property
    def is_challenge(self) -> bool:
        return bool(self.step.challenge) and not self.was_missed

    @property
    def cards(self) -> tuple[Card, ...]:
        return parse_cards(self.step.cards)

    @property
    def message(self) -> Message:
        """Render it with the opponent's `name`."""
        return Message.of(self.step.challenge if self.is_challenge else self.step.text, cards=self.cards)

    def advance(self) -> None:
        """Go on to the next step, making this one's move if it has one."""
        if self.is_done:
            return
        if self.step.move:
            self.game.play(self.step.move)
        self.index += 1
        self.was_missed = False

    def attempt(self, move: Move) -> bool:
        """Make the learner's move if it does what the step asks, however it is spelled."""
        wanted = self.move
        if wanted is None or self.is_opponents_turn:
            return False
        if self._outcome(move) != self._outcome(wanted):
            self.was_missed = True
            return False
        self.advance()
        return True

    def _outcome(self, move: Move) -> Hashable:
        trial = self.game.rewound(1, len(self.game.hands[0].moves))
        try:
            trial.play(move)
        except IllegalMoveError:
            return None
        view = trial.view(LEARNER)
        melds = frozenset(frozenset(meld.cards) for meld in view.melds)
        return tuple(sorted(view.hand)), melds, view.discard, view.turn, view.phase, view.scores
