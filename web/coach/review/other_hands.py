"""Draws the other players' cards face up, each hand in its best melds."""

import functools
from collections.abc import Sequence

from rummy.cards import JOKER, Card
from rummy.cards.melds import Arrangement
from rummy.coach.review import Moment
from rummy.rules import Rules
from web.coach.review.session import ReviewSession
from web.i18n import _
from web.platform import dom
from web.table.drawing.cards import card_row
from web.table.model.wording import name_of


def other_hands(review: ReviewSession) -> list[dom.Element]:
    moment, rules, count = review.hand.moments[review.step.moment], review.game.rules, len(review.players)
    is_wild, rows = rules.meld_rules(moment.cards.wild_rank).is_wild, []
    for seat in [(review.hand.seat + step) % count for step in range(1, count)]:
        groups, note = _hand(moment, rules, seat)
        row = dom.clone("review-hand-row", name=name_of(review.players[seat]), note=note)
        row.dataset.seat = str(seat)
        dom.find(".avatar", row).dataset.avatar = review.players[seat].avatar
        for group in filter(None, groups):
            picture = card_row(group)
            for place, card in enumerate(group):
                if card is not JOKER and is_wild(card):
                    picture.children.item(place).toggleAttribute("data-wild", True)
            dom.find(".review-cards", row).append(picture)
        rows.append(row)
    return rows


def _hand(moment: Moment, rules: Rules, seat: int) -> tuple[list[Sequence[Card]], str]:
    """Its groups, and a note on what is left over."""
    if seat in moment.view.out:
        return [sorted(moment.cards.hands[seat])], _("Out")
    if result := moment.view.hand_result:
        arranged = result.hands[seat]
    else:
        arranged = _arranged(rules, moment.cards.hands[seat], moment.cards.wild_rank)
    note = "" if rules.melds_on_table else _("Left over: {points}").format(points=arranged.points)
    return [*(meld.cards for meld in arranged.melds), arranged.layoffs, sorted(arranged.deadwood)], note


@functools.lru_cache(maxsize=64)
def _arranged(rules: Rules, hand: tuple[Card, ...], wild_rank: int) -> Arrangement:
    """A move changes one hand, so a step need not solve them all again."""
    return rules.grouped(hand, wild_rank)
