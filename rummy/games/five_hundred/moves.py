"""Rummy 500's own move, and its event."""

from dataclasses import dataclass
from typing import Self

from rummy.hand import notation
from rummy.hand.events import PILE, TABLE, EventKind, Traits
from rummy.hand.moves import Move
from rummy.hand.position import CardsInSight
from rummy.messages import N_, Message

_CALLS = N_("{name} calls “Rummy!” and lays off the {card}.", you="You call “Rummy!” and lay off the {card}.")


class FiveHundredAct(EventKind):
    CALL = Traits("call", PILE, TABLE, _CALLS, N_("Rummy!"))


@dataclass(frozen=True, slots=True)
class Call(Move):
    """Claim a discard that fits a meld, and lay it off there."""

    verb, example = "rummy", "rummy on 1"
    on: int | None = None

    def __str__(self) -> str:
        return f"rummy{notation.format_on(self.on)}"

    @classmethod
    def parse(cls, rest: str) -> Self | None:
        parts = notation.parse_on(rest)
        return cls(parts[1]) if parts and not parts[0].strip() else None

    def instruction(self, view: CardsInSight) -> Message:
        return Message.of("Call “Rummy!” for the {card}.", card=view.discard[-1])

    def pile_depth(self, view: CardsInSight) -> int:
        return 1
