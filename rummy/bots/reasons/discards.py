"""What sets one discard above another."""

from collections.abc import Iterator, Sequence

from rummy.bots.reasons.facts import Fact, fact
from rummy.bots.reasons.holding import Holding, Kind
from rummy.cards import Card, without
from rummy.messages import N_

LEAST_TERM = 1e-6


def discard_contrast(holding: Holding, card: Card, other: Card, lead: Sequence[float]) -> Fact | None:
    """Why to throw `card` and not `other`. `lead` is how far ahead it is in hopes, burden and safety.

    Only a term that is in its favour is put into words, and the largest first.
    """
    hopes, burden, safety = (kind(holding, card, other) for kind in (_hopes, _burden, _safety))
    if not lead:  # The expert has no terms, and weighs all of these at once.
        kinds = [hopes, burden, safety]
    else:
        terms = sorted(zip(lead, (hopes, burden, safety), strict=True), key=lambda term: -term[0])
        kinds = [kind for size, kind in terms if size > LEAST_TERM]
    kinds += [_faint_hopes(holding, card, other), _fewer_unseen(holding, card, other)]
    return next((found for kind in kinds for found in kind if found), None)


def _more_use(holding: Holding, card: Card, other: Card, *, is_faint: bool) -> Iterator[Fact]:
    has = {use.kind: use.size for use in holding.uses(card)}
    for use in holding.uses(other):
        if (use.kind is Kind.PARTNERS) == is_faint and use.size > has.get(use.kind, 0):
            yield use.fact


def _hopes(holding: Holding, card: Card, other: Card) -> Iterator[Fact | None]:
    yield from _more_use(holding, card, other, is_faint=False)
    yield holding.richer(card, other)


def _burden(holding: Holding, card: Card, other: Card) -> Iterator[Fact | None]:
    loose = holding.sorted.deadwood
    if other not in loose:
        yield from _more_use(holding, card, other, is_faint=False)
    if card in loose and other in loose:
        yield holding.cheaper(other, card)
    elif not holding.wilds:
        points, more = (holding.sort(without(holding.hand, [gone])).points for gone in (card, other))
        if points < more:
            text = N_("Your loose cards count {points} without the {card}, and {more} without the {other}.")
            yield fact(text, points=points, card=card, more=more, other=other)


def _safety(holding: Holding, card: Card, other: Card) -> Iterator[Fact | None]:
    odds, view = holding.odds, holding.view
    memory, seat = odds.memory, odds.seat

    def more_near(one: Card, two: Card, cards: Sequence[Card]) -> list[Card]:
        """The cards that go with `one`, if they outnumber those that go with `two`."""
        near, far = ({*holding.partners(each, cards), each}.intersection(cards) for each in (one, two))
        return sorted(near) if len(near) > len(far) else []

    if holding.is_wild(other):
        yield from _hopes(holding, card, other)
    if (meld := holding.fitted(other, view.melds)) and not holding.fitted(card, view.melds):
        text = N_("The {card} fits no meld on the table, but the {other} fits {meld}.")
        yield fact(text, card=card, other=other, meld=meld.cards)
    if cards := more_near(other, card, memory.held[seat]):
        text = N_("The next player holds {cards}, so the {other} is likelier to help them than the {card}.")
        yield fact(text, cards=cards, other=other, card=card)
    if odds.rules.discards_show and (cards := more_near(other, card, view.discard)):
        text = N_("The {other} goes with {cards} in the pile, so the {card} is likely to be safer.")
        yield fact(text, other=other, cards=cards, card=card)
    if cards := more_near(card, other, memory.discarded[seat] + memory.passed[seat]):
        text = N_("The next player let {cards} go, so the {card} is likely to be safer than the {other}.")
        yield fact(text, cards=cards, card=card, other=other)
    yield from _fewer_unseen(holding, card, other)


def _faint_hopes(holding: Holding, card: Card, other: Card) -> Iterator[Fact | None]:
    if holding.is_wild(card) or card not in holding.sorted.deadwood:
        return
    yield from _more_use(holding, card, other, is_faint=True)


def _fewer_unseen(holding: Holding, card: Card, other: Card) -> Iterator[Fact | None]:
    """Such a card is less likely to meld, for this seat and for the next."""
    unseen, pack = holding.odds.memory.unseen, holding.patterns.pairs
    few, many = (sum([unseen[near] for near in holding.partners(each, pack)]) for each in (card, other))
    if few < many and not holding.is_wild(card) and not holding.is_wild(other):
        text = N_("Fewer unseen cards go with the {card} than with the {other}: {few} against {many}.")
        yield fact(text, card=card, other=other, few=few, many=many)
