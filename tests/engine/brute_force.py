"""The rules of melds written out again in the plainest way, with searches that simply try everything."""

from functools import cache
from itertools import combinations, product

from rummy.cards import JOKER, SUITS, without


def kinds_of(cards, rules):
    """Which of "set", "run" and "pure" these cards can be, taken all together."""
    if len(cards) < 3:
        return set()
    naturals = [card for card in cards if card is not JOKER and card.rank != rules.wild_rank]
    if not naturals and not rules.needs_natural:
        return {"set"} if len(cards) <= rules.longest_set else set()
    fewest_naturals = 1 if rules.wilds_may_outnumber else len(cards) / 2
    ranks, suits = {card.rank for card in naturals}, {card.suit for card in naturals}
    kinds = set()
    suits_allowed = rules.twins_in_sets or len(suits) == len(naturals)
    if (
        len(ranks) == 1
        and suits_allowed
        and fewest_naturals <= len(naturals) <= len(cards) <= rules.longest_set
    ):
        kinds.add("set")
    if (
        len(suits) <= 1
        and len(ranks) == len(naturals)
        and rules.shortest_run <= len(cards) <= rules.longest_run
    ):
        ladder = [*rules.ranks, *{"low": (), "high_low": (1,), "wrap": rules.ranks}[rules.ace]]
        for suit, start in product(suits or SUITS, range(len(ladder) - len(cards) + 1)):
            window = set(ladder[start : start + len(cards)])
            in_own_place = {card for card in cards if card.suit is suit and card.rank in window}
            if ranks <= window and len(in_own_place) >= fewest_naturals:
                kinds.add("run")
            if len(in_own_place) == len(cards):
                kinds.add("pure")
    return kinds


def all_melds(cards, rules):
    """Each meld among the cards, as the set of its places in the list, with its kinds."""
    return {
        frozenset(places): kinds
        for size in range(3, len(cards) + 1)
        for places in combinations(range(len(cards)), size)
        if (kinds := kinds_of([cards[place] for place in places], rules))
    }


def groupings(cards, melds):
    """Every choice of melds that share no card."""
    melds = list(melds)

    def choose(free):
        if not free:
            yield ()
            return
        first = min(free)
        yield from choose(free - {first})
        for meld in melds:
            if first in meld and meld <= free:
                for others in choose(free - meld):
                    yield (meld, *others)

    return choose(frozenset(range(len(cards))))


def left_over(cards, chosen):
    return [card for place, card in enumerate(cards) if not any(place in meld for meld in chosen)]


def least_deadwood(cards, rules, value):
    melds = all_melds(cards, rules)

    @cache
    def least(free):
        if not free:
            return 0
        first = min(free)
        melded = [least(free - meld) for meld in melds if first in meld and meld <= free]
        return min([value(cards[first]) + least(free - {first}), *melded])

    return least(frozenset(range(len(cards))))


def cheapest_show(cards, rules, value):
    """The least points of an Indian hand, and whether it can be shown."""
    melds = all_melds(cards, rules)
    total = sum(map(value, cards))

    @cache
    def least(free, runs, has_pure):
        """The points and the number of cards left over, if the two runs can still be had."""
        if not free:
            return (0, 0) if runs == 2 and has_pure else (total + 1, 1)
        first = min(free)
        points, count = least(free - {first}, runs, has_pure)
        ways = [(points + value(cards[first]), count + 1)]
        for meld, kinds in melds.items():
            if first in meld and meld <= free:
                ways.append(least(free - meld, min(2, runs + ("run" in kinds)), has_pure or "pure" in kinds))
        return min(ways)

    points, count = least(frozenset(range(len(cards))), 0, False)
    pure = [sum(value(cards[place]) for place in meld) for meld, kinds in melds.items() if "pure" in kinds]
    return min(points, total - max(pure, default=0)), count == 0


def best_defence(cards, melds, rules, value):
    """Stop and meld, or lay off one more card anywhere it fits."""
    best = least_deadwood(cards, rules, value)
    for card in cards:
        for meld in melds:
            if kinds_of([*meld, card], rules):
                grown = [[*other, card] if other is meld else other for other in melds]
                best = min(best, best_defence(without(cards, [card]), grown, rules, value))
    return best


def crowded(rng, pack, size):
    """A hand from a few neighbouring ranks, so that its sets and runs compete for cards."""
    ranks = sorted({card.rank for card in pack} - {0})
    start, width = rng.randrange(len(ranks)), rng.choice([4, 5, 6, 8, len(ranks)])
    near = (ranks * 2)[start : start + width]
    return rng.sample([card for card in pack if card.rank in near], size)
