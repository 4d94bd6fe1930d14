"""A player's melds while they are being rearranged. Nothing counts until the draft becomes a move."""

from dataclasses import dataclass, replace

from rummy.cards import Card
from rummy.games.conquian.moves import Take
from rummy.hand.view import View


@dataclass(frozen=True, slots=True)
class Draft:
    melds: tuple[tuple[Card, ...], ...]
    hand: tuple[Card, ...]
    """All of the player's own cards. Those in no meld are still in the hand."""
    selected: tuple[Card, ...] = ()

    @property
    def spare(self) -> tuple[Card, ...]:
        return tuple(card for card in self.hand if not any(card in meld for meld in self.melds))

    @property
    def can_take_back(self) -> bool:
        """Whether the selected cards may go back to the hand. No card that was on the table may."""
        return bool(self.selected) and all(card in self.hand for card in self.selected)


def on_table(view: View, seat: int) -> list[Card]:
    return [card for meld in view.melds if meld.owner == seat for card in meld.cards]


def begin(view: View, selected: tuple[Card, ...] = ()) -> Draft:
    """The melds as they lie, and the offered card with the selected ones as a new meld."""
    own = [meld.cards for meld in view.melds if meld.owner == view.seat]
    return Draft((*own, tuple(sorted((view.discard[-1], *selected)))), tuple(sorted(view.hand)))


class Unfinished:
    """The last layout that was tried, so that a refused one comes back while the offer stands."""

    def __init__(self) -> None:
        self._kept: tuple[View, Draft] | None = None

    def keep(self, view: View, draft: Draft | None) -> None:
        self._kept = None if draft is None else (view, draft)

    def resume(self, view: View, selected: tuple[Card, ...]) -> Draft:
        return self._kept[1] if self._kept and self._kept[0] == view else begin(view, selected)


def toggle(draft: Draft, card: Card) -> Draft:
    others = tuple(other for other in draft.selected if other != card)
    return replace(draft, selected=others if card in draft.selected else (*others, card))


def put(draft: Draft, index: int | None) -> Draft:
    """Move the selected cards to a meld, to a new one past the last, or with None back to the hand."""
    if index is None and not draft.can_take_back:
        return draft
    melds = [[card for card in meld if card not in draft.selected] for meld in (*draft.melds, ())]
    if index is not None:
        melds[index] += draft.selected
    return Draft(tuple(tuple(sorted(meld)) for meld in melds if meld), draft.hand)


def as_move(draft: Draft) -> Take:
    return Take(draft.melds)
