"""Does ahead of time, while the player looks at the cards, what would slow down the answer to a tap."""

from collections.abc import Iterator
from importlib import import_module
from itertools import chain

from rummy.bots import strategy_module
from rummy.cards import JOKER, PACK, Card
from rummy.rules import Rules
from web.art import sounds
from web.platform import dom, scheduling, speaker
from web.table.drawing.cards import card_element
from web.table.drawing.felt import Felt, Lot, lay_out
from web.table.drawing.hand import HandZone
from web.table.drawing.melds import Row
from web.table.drawing.narrator import SOUNDS
from web.table.model.controls import GameControls
from web.table.model.rehearsal import likely_next, rehearse
from web.table.model.state import TableState

LONGEST_WAIT_MS = 20
"""On a slow phone the deal's flights leave no lull, and they are the best time to rehearse."""


class WarmUp:
    def __init__(self, hand: HandZone) -> None:
        self._hand = hand
        self._rehearsed: set[str] = set()
        self._unread = [*sorted(PACK, key=lambda card: card.rank), JOKER]
        self._state: TableState | None = None
        self._is_due = False

    def start(self, state: TableState, controls: GameControls) -> None:
        """Each game is rehearsed once in a visit."""
        rules = state.rules
        if rules.name not in self._rehearsed:
            self._rehearsed.add(rules.name)
            steps = chain(
                _import_bots(rules), rehearse(rules, controls, state.view.hand), _lay_a_meld(), _mix_sounds()
            )
            scheduling.when_idle(steps, LONGEST_WAIT_MS)

    def follow(self, state: TableState) -> None:
        self._state = state
        if not self._is_due and (state.is_my_turn or self._unread):
            self._is_due = True
            scheduling.when_idle(self._steps())

    def _steps(self) -> Iterator[None]:
        """Reading a picture can outlast several frames, so that is for while the others play."""
        while self._unread and self._state and not self._state.is_my_turn:
            _read_face(self._unread.pop())
            yield
        self._is_due = False
        if self._state and (following := likely_next(self._state)):
            self._hand.layout_of(following)


def _mix_sounds() -> Iterator[None]:
    for name in SOUNDS.values():
        speaker.recording(name, sounds.mix, sounds.RATE)
        yield


def _lay_a_meld() -> Iterator[None]:
    row = Row("meld")
    row.fill(PACK[:3])
    lay_out((Lot(0, len(row.cards)),), Felt(300, 200, homes=((0, 0),)))
    yield


def _import_bots(rules: Rules) -> Iterator[None]:
    import_module(strategy_module(rules.name))
    yield


def _read_face(card: Card) -> None:
    """A browser reads a picture, or finds a font for a suit's sign, when it first lays one out."""
    element = card_element(card, "b" if card.rank % 2 else "span")
    element.textContent = card.pretty
    dom.find("#hand-ruler").append(element)
    element.getBoundingClientRect()
    element.remove()
