"""The branch-and-bound search for the pieces that leave the least deadwood.

It settles the card with the fewest pieces still open to it, for its value: that card joins one of them, or
it is deadwood. A card with none is deadwood at once. A branch ends when it cannot beat the best so far.
"""

from collections.abc import Callable, Iterable, Sequence
from math import inf

from rummy.cards import JOKER, Card
from rummy.cards.melds import MeldRules
from rummy.errors import RummyError
from rummy.messages import N_
from rummy.solver.pieces import Piece, find_pieces

TOO_MANY_COPIES = N_("Two packs do not hold the {card} that often.")
NEXT_COPY = 64


class Search:
    """One hand's search. After `run`, `best` is the least cost below `limit`, and `chosen` reaches it.
    With `most_steps`, it stops after so many in all its runs, and keeps the best that it has found.

    `held` is a mask of the natural cards still to settle, with `NEXT_COPY` bits from a card to its twin.
    In `open_pieces`, bit `n` says that `pieces[n]` can still be made.
    """

    def __init__(
        self,
        cards: Iterable[Card],
        rules: MeldRules,
        value: Callable[[Card], int],
        limit: int,
        most_steps: float = inf,
    ) -> None:
        self.best, self._steps_left = limit, most_steps
        self.chosen: tuple[Piece, ...] | None = None
        self.wilds: list[Card] = []
        self._twins_share = rules.twins_in_sets
        self._copies: dict[Card, int] = {}
        """The bits of each card that can be natural."""
        self._needing: dict[int, int] = {}
        """By the place of a card's first, second or third copy, the pieces that need so many."""
        naturals = self._sort_out(cards, rules)
        self.wilds.sort(key=value)
        self._stranded = [0]
        """What it costs when no meld has room for this many wild cards."""
        for card in self.wilds:
            self._stranded.append(self._stranded[-1] + value(card))
        self._index(find_pieces(naturals, len(self.wilds), rules))
        self._held = self._hopeless = 0
        """The cards that are in some piece, and what the others cost."""
        self._entries: list[tuple[int, int, int]] = []
        for card, copies in self._copies.items():
            points = 0 if card.rank == rules.wild_rank else value(card)
            if uses := self._needing[card]:
                self._held |= copies
                self._entries.append((copies, uses, points))
            else:
                self._hopeless += points * copies.bit_count()
        self._entries.sort(key=lambda entry: -entry[2])
        self._seen: dict[tuple[int, bool], list[tuple[int, int, int]]] = {}

    def _sort_out(self, cards: Iterable[Card], rules: MeldRules) -> list[Card]:
        """Note the wild cards and each card's copies. Returns the cards that can be natural."""
        naturals = []
        for card in cards:
            if rules.is_wild(card):
                self.wilds.append(card)
                # A wild card is natural in its own place, which helps only where natural cards are counted.
                if card is JOKER or (rules.wilds_may_outnumber and not rules.needs_natural):
                    continue
            if card in self._copies:
                place = card + NEXT_COPY * self._copies[card].bit_count()
                if place > card + NEXT_COPY and not rules.twins_in_sets:
                    raise RummyError(TOO_MANY_COPIES, card=card)
                self._copies[card] |= 1 << place
            else:
                place, self._copies[card] = card, 1 << card
            self._needing[place] = 0
            naturals.append(card)
        return naturals

    def _index(self, pieces: list[Piece]) -> None:
        # Promising pieces come first, since a good early answer cuts most of the search.
        self._pieces = sorted(pieces, key=lambda piece: 8 * piece.wilds - len(piece.cards))
        self._affordable = [0] * (len(self.wilds) + 1)
        self._runs, needing = 0, self._needing
        for index, piece in enumerate(self._pieces):
            bit = 1 << index
            for card in piece.cards:
                place: int = card
                while needing[place] >= bit:
                    place += NEXT_COPY
                needing[place] |= bit
            self._affordable[piece.wilds] |= bit
            if piece.is_run:
                self._runs |= bit
        for count in range(len(self.wilds)):
            self._affordable[count + 1] |= self._affordable[count]

    def run(self, without: Sequence[Card] = (), needs_run: bool = False) -> bool:
        """Search the hand less the cards of one meld. Returns whether that beat the best so far."""
        naturals = [card for card in without if card not in self.wilds]
        wilds, before = len(self.wilds) - len(without) + len(naturals), self.best
        held, open_pieces = self._take(naturals, self._held, self._affordable[wilds])
        self._settle(held, wilds, 0, needs_run, open_pieces, self._hopeless, ())
        return self.best < before

    def _take(self, cards: Sequence[Card], held: int, open_pieces: int) -> tuple[int, int]:
        """What is left without the last copy of each of these cards."""
        for card in cards:
            place = (held & self._copies[card]).bit_length() - 1
            held ^= 1 << place
            open_pieces &= ~self._needing[place]
        return held, open_pieces

    def _settle(
        self,
        held: int,
        wilds: int,
        room: int,
        needs_run: bool,
        open_pieces: int,
        cost: int,
        chosen: tuple[Piece, ...],
    ) -> None:
        if self._steps_left <= 0 or (needs_run and not open_pieces & self._runs):
            return
        self._steps_left -= 1
        fewest, tightest = inf, (0, 0, 0)
        claimed, unclaimed_wilds, doomed = self._affordable[0], wilds, 0
        for copies, uses, value in self._entries:
            if not (copies := held & copies):
                continue
            choices = open_pieces & uses
            if not choices:
                held ^= copies
                cost += value * copies.bit_count()
                continue
            if (count := choices.bit_count() / (value + 1)) < fewest:
                fewest, tightest = count, (copies, uses, value)
            # Cards that need a wild card, and share no piece, need one each. The cheapest of them go without.
            if not choices & claimed:
                claimed |= choices
                unclaimed_wilds -= 1 if self._twins_share else copies.bit_count()
                if unclaimed_wilds < 0:
                    doomed -= unclaimed_wilds * value
                    unclaimed_wilds = 0
        if not held:
            cost += self._stranded[max(0, wilds - room)]
            if cost < self.best:
                self.best, self.chosen = cost, chosen
            return
        if cost + doomed >= self.best or not self._is_new(held, wilds, room, needs_run, cost):
            return

        copies, uses, value = tightest
        choices = open_pieces & uses
        while choices and cost + doomed < self.best and self._steps_left > 0:
            lowest = choices & -choices
            choices ^= lowest
            piece = self._pieces[lowest.bit_length() - 1]
            left, still_open = self._take(piece.cards, held, open_pieces)
            self._settle(
                left,
                wilds - piece.wilds,
                room + piece.room,
                needs_run and not piece.is_run,
                still_open & self._affordable[wilds - piece.wilds],
                cost,
                (*chosen, piece),
            )
        cost += value * copies.bit_count()
        if cost < self.best:
            self._settle(held ^ copies, wilds, room, needs_run, open_pieces & ~uses, cost, chosen)

    def _is_new(self, held: int, wilds: int, room: int, needs_run: bool, cost: int) -> bool:
        """Whether no earlier branch came to the same cards as cheaply, with wild cards at least as good."""
        visits = self._seen.setdefault((held, needs_run), [])
        homeless = max(0, wilds - room)
        for old_cost, old_wilds, old_homeless in visits:
            if old_cost <= cost and old_wilds >= wilds and old_homeless <= homeless:
                return False
        visits.append((cost, wilds, homeless))
        return True
