"""Cards that a player owes the table: a wild card that was swapped out, or a discard taken on that condition.

Nobody may discard while they owe a card. So any move after which it could not be laid is refused.
"""

from collections.abc import Sequence
from enum import StrEnum
from math import inf

from rummy.cards import Card, without
from rummy.cards.melds import Meld
from rummy.errors import IllegalMoveError
from rummy.hand.events import SwapAct
from rummy.hand.moves import LayMeld, Layoff, Move, Swap
from rummy.hand.state import only_meaning
from rummy.messages import N_
from rummy.rules.laying import MeldsOnTable
from rummy.rules.options import Option, yes_or_no
from rummy.solver.placing import Placement, Placing, still_owed, table_after

NOTHING_WILD = N_("With no jokers in the pack, there are none to take back.")


class OwingRefusal(StrEnum):
    DUTY = N_("First put the {card} on the table: you took it from the discard pile.")
    OWED = N_("First put the {card} back on the table: you swapped it out.")
    STRANDED = N_("After that you could not put the {card} on the table, and you must.")
    NO_SWAPS = N_("Under these rules, a wild card stays where it was laid.")
    NOTHING_TO_SWAP = N_("The {card} cannot take the place of a wild card there.")


def joker_swap(default: str) -> Option:
    explanation = N_("Put the real card in a joker's place, and lay the joker again in the same turn.")
    return yes_or_no("joker_swap", N_("Take a joker back"), explanation, default)


class OwingCards(MeldsOnTable):
    duty: Card | None = None
    """A discard that the seat to act took, and must lay."""

    @property
    def debts(self) -> tuple[Card, ...]:
        return (self.duty, *self.owed) if self.duty else self.owed

    def may_swap_from(self, meld: Meld) -> bool:
        return self.rules.may_swap

    def new_melds_left(self) -> float:
        """How many more the seat to act may lay in this turn."""
        return inf

    def placing(self) -> Placing:
        return Placing(self.meld_rules, self.rules.cards_to_keep, self.may_swap_from)

    def can_place(
        self, debts: Sequence[Card], hand: Sequence[Card], melds: Sequence[Meld], new_melds: float
    ) -> bool:
        """Each move of a turn asks this, and mostly every wild card that is owed finds a meld with room."""
        rules = self.meld_rules
        if all(map(rules.is_wild, debts)) and len(hand) - len(debts) >= self.rules.cards_to_keep:
            room = 0
            for meld in filter(rules.wants, melds):
                room += len(meld.wild_places) < rules.most_wilds(len(meld.cards) + 1)
                if room == len(debts):
                    return True
        return self.placing().first_move(debts, hand, melds, new_melds) is not None

    def strands(self, cards: Sequence[Card], number: int | None, *melds: Meld) -> bool:
        """Whether a card would be owed that could no longer be laid."""
        debts, new_melds = (
            still_owed(self.debts, cards),
            self.new_melds_left() - (0 if number else len(melds)),
        )
        return bool(debts) and not self.can_place(
            debts, without(self.hand, cards), table_after(self.melds, number, *melds), new_melds
        )

    def laying_refusal(self, cards: Sequence[Card], number: int | None, *melds: Meld) -> str | None:
        if refusal := super().laying_refusal(cards, number, *melds):
            return refusal
        is_stranded = (self.duty or self.owed) and self.strands(cards, number, *melds)
        return OwingRefusal.STRANDED if is_stranded else None

    def refusal_values(self) -> dict[str, object]:
        return {"card": self.debts[:1]}

    def after_laying(self, cards: Sequence[Card], *, is_new: bool) -> None:
        if self.duty and self.duty in cards:
            cards, self.duty = without(cards, [self.duty]), None
        if self.owed:
            self.owed = still_owed(self.owed, cards)
        super().after_laying(cards, is_new=is_new)

    def discardable(self) -> list[Card]:
        return [] if self.duty or self.owed else super().discardable()

    def check_discard(self, card: Card) -> None:
        if self.duty or self.owed:
            raise IllegalMoveError(OwingRefusal.DUTY if self.duty else OwingRefusal.OWED, card=self.debts[0])
        super().check_discard(card)

    def plays(self) -> list[Move]:
        moves = super().plays()
        if self.rules.may_swap and not self.layoff_refusal():
            swaps = filter(self.can_repay, self.placing().swaps(self.hand, self.melds))
            moves = [*map(_move_of, swaps), *moves]
        if not moves:  # The only way on is a move of a kind that is too common to list.
            first = self.placing().first_move(self.debts, self.hand, self.melds, self.new_melds_left())
            moves = [_move_of(first)] if first else []
        return moves

    def apply(self, move: Move) -> Move:
        return self.swap(move) if isinstance(move, Swap) else super().apply(move)

    def can_repay(self, swap: Placement) -> bool:
        """Whether all that is owed after a swap could be laid."""
        debts = still_owed(self.debts, swap.part.cards) + swap.freed
        hand = [*without(self.hand, swap.part.cards), *swap.freed]
        table = table_after(self.melds, swap.number, swap.whole)
        return self.can_place(debts, hand, table, self.new_melds_left())

    def swap(self, move: Swap) -> Move:
        refusal = self.layoff_refusal() if self.rules.may_swap else OwingRefusal.NO_SWAPS
        self.check_laying([move.card], refusal)
        meant = dict(self.melds_meant(move.on))
        fitting = [swap for swap in self.placing().swaps([move.card], self.melds) if swap.number in meant]
        if not fitting:
            raise IllegalMoveError(self.swap_misfit(move.card, [*meant.values()]), card=move.card)
        meanings = {_move_of(swap): swap for swap in fitting if self.can_repay(swap)}
        if not meanings:
            raise IllegalMoveError(OwingRefusal.STRANDED, card=self.duty or fitting[0].freed)
        exact, (number, _part, whole, freed) = only_meaning(meanings)
        self.melds = list(table_after(self.melds, number, whole))
        self.hand.remove(move.card)
        self.hand.extend(freed)
        self.log_event(SwapAct.SWAP, (move.card,), number)
        self.log_event(SwapAct.TAKE_WILD, freed, number)
        self.progress = True
        self.after_laying([move.card], is_new=False)
        self.owed += freed
        return exact

    def swap_misfit(self, card: Card, melds: Sequence[Meld]) -> str:
        """Why a card frees no wild card from any of these melds."""
        return OwingRefusal.NOTHING_TO_SWAP


def _move_of(placement: Placement) -> Move:
    number, part, _whole, freed = placement
    if number is None:
        return LayMeld.of(part)
    return Swap(part.cards[0], number) if freed else Layoff.of(part, number)
