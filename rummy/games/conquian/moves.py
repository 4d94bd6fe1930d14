"""Conquian's own moves and events."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from rummy.cards import Card
from rummy.hand import notation
from rummy.hand.events import MELDS, PILE, PILE_OR_HAND, STOCK, TABLE, TOOK, EventKind, Traits
from rummy.hand.moves import Move
from rummy.hand.position import CardsInSight
from rummy.messages import N_, Message

_TURNS_UP = N_("{name} turns up the {card}.", you="You turn up the {card}.")
_FORCES = N_("{name} forces the {card} on the opponent.", you="You force the {card} on your opponent.")


class ConquianAct(EventKind):
    TURN_UP = Traits("turn_up", STOCK, PILE, _TURNS_UP, N_("Turned up {card}"))
    TAKE = Traits("take", PILE_OR_HAND, TABLE, MELDS, TOOK, "+")
    """The offered card, then the cards added from the hand."""
    FORCE = Traits("force", PILE_OR_HAND, TABLE, _FORCES, N_("Forced {card}"), "-")


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Use the offered card. `groups` is all of the player's melds as they will then lie."""

    verb, example = "take", "take 5H 6H 7H / QS QD QC"
    groups: tuple[tuple[Card, ...], ...]

    def __str__(self) -> str:
        return f"take {notation.format_groups(self.groups)}"

    @classmethod
    def parse(cls, rest: str) -> Self | None:
        return cls(groups) if (groups := notation.parse_groups(rest)) else None

    def instruction(self, view: CardsInSight) -> Message:
        lying = [set(meld.cards) for meld in view.melds]
        changed = [group for group in self.groups if set(group) not in lying]
        melds = " / ".join(" ".join(card.pretty for card in group) for group in changed)
        return Message.of("Take the {card} to make {melds}.", card=view.discard[-1], melds=melds)

    def cards_played(self, view: CardsInSight) -> tuple[Card, ...]:
        return tuple([card for card in self.named_cards() if card in view.hand])

    def pile_depth(self, view: CardsInSight) -> int:
        return 1

    def meld_grown(self, view: CardsInSight) -> int | None:
        offer = view.discard[-1]
        own = {frozenset(meld.cards): n for n, meld in enumerate(view.melds, 1) if meld.owner == view.seat}
        if {frozenset(group) - {offer} for group in self.groups} != own.keys():
            return None
        return next(own[frozenset(group) - {offer}] for group in self.groups if offer in group)

    def essence(self, view: CardsInSight) -> Hashable:
        return frozenset(map(frozenset, self.groups))


@dataclass(frozen=True, slots=True)
class Force(Move):
    """Put the offered card, or `card` in place of a discard, on the opponent's meld."""

    verb, example = "force", "force, force 4H on 1"
    card: Card | None = None
    on: int | None = None

    def __str__(self) -> str:
        return Move.__str__(self) + notation.format_on(self.on)

    @classmethod
    def parse(cls, rest: str) -> Self | None:
        if (parts := notation.parse_on(rest)) is None:
            return None
        cards, _jokers = notation.parse_with_jokers(parts[0])
        return cls(cards[0] if cards else None, parts[1]) if len(cards) <= 1 else None

    def instruction(self, view: CardsInSight) -> Message:
        return Message.of("Force the {card} on your opponent.", card=self.card or view.discard[-1])

    def pile_depth(self, view: CardsInSight) -> int:
        return int(self.card is None)
