"""What one seat can know of a position, worked out by brute force and with nothing of the bots'."""

import copy
from collections import Counter
from functools import cache, cached_property, lru_cache
from itertools import combinations, combinations_with_replacement

from rummy.cards import JOKER, PACK, without
from tests.engine.brute_force import kinds_of

LAYS = ("meld", "layoff", "swap")
MOST_POSITIONS = 5000
"""In the search for a way to play a turn. A claim that it cannot confirm by then is taken as false."""
LARGE_HAND = 15
"""From a larger one, that search first tries the lays that spoil no other meld."""


def holds(cards, part):
    return not Counter(part) - Counter(cards)


@lru_cache(maxsize=1 << 18)
def _kinds(cards, rules):
    return kinds_of(cards, rules)


@cache
def _shortest_melds(card, rules):
    """The other cards of each, with its kinds."""
    near = [other for other in PACK if other.rank in rules.ranks]
    groups = [
        *combinations_with_replacement([other for other in near if other.rank == card.rank], 2),
        *combinations([other for other in near if other.suit is card.suit], rules.shortest_run - 1),
    ]
    natural = type(rules)(**{name: getattr(rules, name) for name in rules.__slots__} | {"wild_rank": 0})
    return [(group, kinds) for group in groups if (kinds := kinds_of([card, *group], natural))]


class Sight:
    def __init__(self, game, *, own_bots=True):
        self.own_bots = own_bots
        self.game, self.rules, self.view = game, game.rules, game.view(game.turn)
        view = self.view
        self.hand, self.seat, self.meld_rules = view.hand, view.seat, self.rules.meld_rules(view.wild_rank)
        self.naturals = tuple(sorted(card for card in view.hand if not self.is_wild(card)))
        self.wilds = without(view.hand, self.naturals)
        self.rivals = [seat % view.players for seat in range(view.seat + 1, view.seat + view.players)]
        self.next_seat = next(seat for seat in self.rivals if seat not in view.out)
        self.contract = self.rules.contract_in(view.hand_number) if view.variant == "contract" else None
        self._least, self._missing = {(): (0, {()})}, {}
        self._remember()

    def is_wild(self, card):
        return card is JOKER or card.rank == self.view.wild_rank or card.rank == self.meld_rules.wild_rank

    def points(self, cards):
        return sum(self.rules.value(card, self.view.wild_rank) for card in cards)

    def kinds(self, cards):
        return _kinds(tuple(sorted(cards)), self.meld_rules)

    # Where the cards are

    def _remember(self):
        """Follow every card that has been face up."""
        view, pile, left = self.view, [], None
        self.stock = []
        """Its known cards, the next first."""
        self.held = {seat: [] for seat in range(view.players)}
        self.let_go = {seat: set() for seat in range(view.players)}
        drawer = None
        for act, seat, cards, _ in view.history:
            held = self.held[seat]
            if act in ("draw_discard", "buy", "call") or (
                act in ("take", "force") and pile[-1:] == [cards[0]]
            ):
                count = len(cards) if act == "draw_discard" else 1
                left, drawer = (pile[-1], seat) if act == "buy" else (None, None)
                del pile[-count:]
                held += cards if act in ("draw_discard", "buy") else []
                cards = cards[count:]
            if act == "draw_stock":
                if seat != drawer:
                    self.let_go[seat].update([left] if left else pile[-1:])
                held += self.stock[:1]
                del self.stock[:1]
            elif act == "renew":
                kept = pile[-1:] if self.rules.renewal_keeps_top else []
                self.stock, pile = pile[: len(pile) - len(kept)] * self.rules.turns_pile_over, kept
            elif act == "pass":
                self.let_go[seat].update(cards)
            elif act in ("upcard", "turn_up"):
                pile += cards
            elif act == "take_wild":
                held += cards
            else:
                held[:] = (Counter(held) - Counter(cards)).elements()
                if act == "wrong_show":
                    held += cards
                elif act == "discard":
                    pile += cards
                    left = drawer = None
                    self.let_go[seat].update(cards)
        self.pile, self.held[view.seat] = pile, list(view.hand)
        seen = [*pile, *self.stock, *filter(None, [view.cut])]
        seen += [card for cards in (*self.held.values(), *self.table) for card in cards]
        self.unseen = Counter(self.rules.pack) - Counter(seen)

    @cached_property
    def table(self):
        return [meld.cards for meld in self.view.melds]

    def in_stock(self, card):
        """Whether it could be there."""
        return card in self.stock if self.stock else self.unseen[card] > 0

    def is_live(self, card):
        in_reach = self.rules.discards_show and card in self.pile
        return self.unseen[card] > 0 or card in self.stock or in_reach

    # Melds

    def shortest_melds(self, card):
        """The other cards of each. In Contract, only of the kinds that the contract has."""
        wanted = {{"s": "set", "r": "run"}[letter] for letter in self.contract or "sr"}
        return [group for group, kinds in _shortest_melds(card, self.meld_rules) if kinds & wanted]

    def partners(self, card):
        return {other for group in self.shortest_melds(card) for other in group if not self.is_wild(other)}

    def melds_with(self, card, others):
        """Each shortest meld of a card and some others, wild or not."""
        near = sorted(other for other in others if self.is_wild(other) or other in self.partners(card))
        sizes = {"s": 2, "r": self.meld_rules.shortest_run - 1}
        sizes = {sizes[letter] for letter in self.contract or "sr"}
        groups = {group for size in sizes for group in combinations(near, size)}
        return [group for group in groups if self.kinds([card, *group])]

    def outs(self, card, others):
        """The natural cards that make a meld with a card and some natural others, and are needed for it."""
        gaps = [list((Counter(group) - Counter(others)).elements()) for group in self.shortest_melds(card)]
        return {gap[0] for gap in gaps if len(gap) == 1 and not self.is_wild(gap[0])}

    def least(self, naturals):
        """The fewest points that melds leave over, and each way to leave so few."""
        if (cards := tuple(sorted(naturals))) not in self._least:
            first, rest = cards[0], cards[1:]
            points, ways = self.least(rest)
            found = [(points + self.points([first]), {(first, *way) for way in ways})]
            found += [self.least(without(rest, group)) for group in self._melds_from(first, rest)]
            points = min(points for points, _ in found)
            self._least[cards] = points, {way for total, ways in found if total == points for way in ways}
        return self._least[cards]

    def _melds_from(self, first, rest):
        """A long meld holds a shortest one, and grows from it a card at a time."""
        near = {card for card in rest if card.rank == first.rank or card.suit is first.suit}
        groups = found = {tuple(sorted(group)) for group in self.shortest_melds(first) if holds(rest, group)}
        while groups:
            longer = {tuple(sorted((*group, card))) for group in groups for card in near}
            groups = {group for group in longer if holds(rest, group) and self.kinds([first, *group])}
            found = found | groups
        return found

    @cached_property
    def loose(self):
        """Each way to have the fewest points in no meld. Contract has no melds but its contract."""
        return [self.naturals] if self.contract else self.least(self.naturals)[1]

    def fits(self, card, meld):
        """Whether a natural card can be laid off on a meld of the table."""
        if meld.suit is None:
            return "set" in self.kinds([*meld.cards, card]) and card.rank == meld.ranks[0]
        run = [other for other in PACK if other.suit is meld.suit and other.rank in meld.ranks]
        natural = type(self.meld_rules)(
            self.meld_rules.ace, self.meld_rules.ranks, self.meld_rules.longest_run
        )
        ends = {meld.ranks[0], meld.ranks[-1]}
        is_past_ace = self.meld_rules.ace == "high_low" and card.rank == (2 if meld.ranks[-1] == 1 else 13)
        return "run" in _kinds((*run, card), natural) and not (1 in ends and is_past_ace and len(run) < 12)

    def fitted(self, card, melds=None):
        return [meld.cards for meld in (self.view.melds if melds is None else melds) if self.fits(card, meld)]

    def frees(self, card):
        """Whether a wild card on the table stands for this card."""
        return self.rules.may_swap and any(
            self.is_wild(lying) and lying != card and rank == card.rank
            for meld in self.view.melds
            if (card.suit is meld.suit if meld.is_run else card not in meld.cards)
            for lying, rank in zip(meld.cards, meld.ranks, strict=True)
        )

    def runs(self, cards):
        """Of Indian rummy's two: 0 with no pure run, 1 with no second run, or else 2."""

        def threes(cards, kind):
            return [three for three in set(combinations(sorted(cards), 3)) if kind in self.kinds(three)]

        pure = threes(cards, "pure")
        return bool(pure) + any(threes(without(cards, run), "run") for run in pure)

    def missing(self, cards):
        """How many cards a hand lacks for its contract."""
        if (cards := tuple(sorted(cards))) not in self._missing:
            sizes = sorted((3 if letter == "s" else 4 for letter in self.contract), reverse=True)
            parts = {size: self._begun(cards, size) for size in set(sizes)}
            most = 0

            def choose(chosen, left, start):
                nonlocal most
                wilds, filled = sum(map(self.is_wild, left)), len(cards) - len(left)
                if not (later := sizes[len(chosen) :]):
                    room = sum(min(size - len(held), size // 2) for size, held, _ in chosen)
                    most = max(most, filled + min(wilds, room))
                    return
                for number, (size, held, low) in enumerate(parts[later[0]][start:], start):
                    hope = sum(len(held if other == size else parts[other][0][1]) for other in later)
                    if filled + wilds + hope <= most or most == sum(sizes):
                        return
                    joins = low and any(other and abs(other - low) == 4 for _, _, other in chosen)
                    if holds(left, held) and not joins:
                        same = later[1:2] == [size]
                        choose([*chosen, (size, held, low)], without(left, held), number * same)

            choose([], list(cards), 0)
            self._missing[cards] = sum(sizes) - most
        return self._missing[cards]

    def _begun(self, cards, size):
        """The sets or runs that some cards begin, the fullest first. A run comes with its lowest card."""
        if size == 3:
            naturals = [card for card in cards if not self.is_wild(card)]
            groups = [([card for card in naturals if card.rank == rank], None) for rank in range(1, 14)]
        else:
            suits = [[*PACK[start : start + 13], PACK[start]] for start in range(0, 52, 13)]
            runs = [suit[low : low + 4] for suit in suits for low in range(11)]
            groups = [([card for card in run if card in cards], run[0]) for run in runs]
        found = {
            (size, held, low)
            for group, low in groups
            for count in range(1, size + 1)
            for held in combinations(group, count)
        }
        return sorted([*found, (size, (), None)], key=lambda part: -len(part[1]))

    # What the rules allow

    def after(self, move, state=None):
        """The hand's state once a move is made, with the game left as it is."""
        state = copy.copy(state or self.game._hand)
        for name, value in vars(state).items():
            if isinstance(value, list):
                setattr(state, name, [each.copy() if isinstance(each, list) else each for each in value])
            elif isinstance(value, set | dict):
                setattr(state, name, value.copy())
        state.apply(move)
        return state

    def can_reach(self, move, is_goal, wanted=()):
        """Whether the rest of the turn can be so played, by trying the legal moves."""
        seen, todo = set(), [(move, None)]
        while todo and len(seen) < MOST_POSITIONS:
            state = self.after(*todo.pop())
            if is_goal(state):
                return True
            key = tuple(sorted(state.hands[self.seat])), tuple(sorted(state.owed))
            key += (
                frozenset(
                    Counter((meld.ranks, meld.suit, frozenset(meld.cards)) for meld in state.melds).items()
                ),
            )
            if state.result is None and state.turn == self.seat and key not in seen:
                seen.add(key)
                moves = [
                    each for each in state.legal_moves() if each.verb != "discard" or len(state.hand) == 1
                ]

                def promise(move):
                    cards, hand = move.named_cards(), state.hands[self.seat]  # noqa: B023
                    naturals = [card for card in without(hand, cards) if not self.is_wild(card)]
                    left = self.least(naturals)[0] if len(hand) > LARGE_HAND and not wanted else 0
                    uses = sum(card in wanted for card in cards)
                    return -sum(map(self.is_wild, cards)), -left, uses, len(cards)

                todo += [(each, state) for each in sorted(moves, key=promise)]
        return False

    def can_go_out(self, move):
        def has_won(state):
            result = state.result
            return result is not None and result.winner == self.seat and not result.hands[self.seat].deadwood

        return self.can_reach(move, has_won)

    def can_lay(self, move, cards, pool):
        """Whether these cards of a `pool` can all reach the table in the turn that starts with the move."""
        kept = without(pool, cards)

        def has_laid(state):
            return all(state.hands[self.seat].count(card) <= kept.count(card) for card in cards)

        return self.can_reach(move, has_laid, cards)
