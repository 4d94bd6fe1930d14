"""Tells luck from play: what the deal and the stock gave a seat, beside what they give on average."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rummy.bots import Thinking
from rummy.cards import Card, without
from rummy.cards.shuffle import shuffled
from rummy.coach.review import Moment
from rummy.hand.events import HAND, STOCK, Act
from rummy.hand.position import Position
from rummy.messages import Message
from rummy.rules import Rules
from rummy.rules.registry import rules_of

OTHER_DEALS = 200
CLEAR_DEAL = 2.0
"""So many cards in melds more or fewer than usual make a deal good or poor."""
CLEAR_DRAWS = 1.0
"""The same for draws that fit."""


class Luck(NamedTuple):
    melded: int | None
    """How many of the dealt cards lay in melds. None if the hand began in the middle of play."""
    usually_melded: float
    draws: int
    """The cards that the seat drew or turned up from a shuffled stock."""
    fitted: int
    """Those that put more of the hand into melds, or fitted a meld on the table."""
    expected: float
    """How many would have on average, from the cards that were in the stock at each draw."""

    def lines(self) -> list[Message]:
        return [*self._deal(), *self._stock()]

    def _deal(self) -> Iterator[Message]:
        if self.melded is None:
            return
        counts = {"count": self.melded, "usual": round(self.usually_melded)}
        if self.melded - self.usually_melded >= CLEAR_DEAL:
            yield Message.of(
                "A lucky deal. Cards already in melds: {count}, where {usual} is average.", **counts
            )
        elif self.usually_melded - self.melded >= CLEAR_DEAL:
            yield Message.of(
                "A poor deal. Cards already in melds: {count}, where {usual} is average.", **counts
            )
        else:
            yield Message.of("An ordinary deal. Cards already in melds: {count}.", **counts)

    def _stock(self) -> Iterator[Message]:
        if not self.draws:
            return
        counts = {"count": self.fitted, "draws": self.draws, "usual": round(self.expected)}
        if self.fitted - self.expected >= CLEAR_DRAWS:
            yield Message.of(
                "Lucky draws. From the stock, {count} of {draws} fitted a meld, where {usual} is average.",
                **counts,
            )
        elif self.expected - self.fitted >= CLEAR_DRAWS:
            yield Message.of(
                "Unlucky draws. From the stock, {count} of {draws} fitted a meld, where {usual} is average.",
                **counts,
            )
        else:
            yield Message.of("Ordinary draws. From the stock, {count} of {draws} fitted a meld.", **counts)


def luck(moments: Sequence[Moment], seat: int) -> Thinking[Luck]:
    """For a finished hand. It looks at hidden cards, and has no part in any judgement of a move."""
    rules, start = rules_of(moments[0].view), moments[0].cards
    melded, usual = None, 0.0
    size = rules.hand_size_in(moments[0].view.hand_number)
    if len(start.hands[seat]) == size and len(start.discard) <= 1 and not start.melds:
        melded = _melded(rules, start.hands[seat], start.wild_rank)
        usual = yield from _usually_melded(rules, start, size)
    draws, fitted, expected = 0, 0, 0.0
    for card, hand, cards in _draws(moments, seat, rules):
        stock = Counter([card, *cards.stock])
        fitting = yield from _fitting(rules, hand, cards, list(stock))
        draws += 1
        fitted += card in fitting
        expected += sum(stock[each] for each in fitting) / stock.total()
    return Luck(melded, usual, draws, fitted, expected)


def _melded(rules: Rules, hand: Sequence[Card], wild_rank: int) -> int:
    return len(hand) - len(rules.grouped(hand, wild_rank).deadwood)


def _usually_melded(rules: Rules, start: Position, size: int) -> Thinking[float]:
    pack = without(rules.pack, [start.cut] if start.cut else [])
    total, cards = 0, list[Card]()
    for number in range(OTHER_DEALS):
        yield
        if len(cards) < size:
            cards = list(shuffled(pack, f"luck {number}"))
        total += _melded(rules, [cards.pop() for _ in range(size)], start.wild_rank)
    return total / OTHER_DEALS


def _draws(moments: Sequence[Moment], seat: int, rules: Rules) -> Iterator[tuple[Card, list[Card], Position]]:
    """Each card from the stock, the hand that it came to, and where all cards lay just after."""
    for cards, _, events, _ in moments:
        for act, drawer, drawn, _ in events:
            if act is Act.RENEW and rules.turns_pile_over:
                return  # From here on the order of the stock is known.
            if act.traits.source is STOCK and drawer == seat and drawn:
                yield drawn[0], without(cards.hands[seat], drawn if act.traits.target is HAND else ()), cards


def _fitting(rules: Rules, hand: list[Card], cards: Position, stock: list[Card]) -> Thinking[set[Card]]:
    meld_rules, before = rules.meld_rules(cards.wild_rank), _melded(rules, hand, cards.wild_rank)
    wanted = {card for meld in cards.melds for card in meld_rules.wants(meld)}
    fitting = set()
    for card in stock:
        yield
        lays_off = card in wanted or (bool(wanted) and meld_rules.is_wild(card))
        if lays_off or _melded(rules, [*hand, card], cards.wild_rank) > before:
            fitting.add(card)
    return fitting
