"""How near a hand is to its opening: the melds with which a player first goes onto the table."""

from collections.abc import Sequence
from math import fsum

from rummy.bots.budget import Budget
from rummy.bots.skills.lay_planner import MANY
from rummy.bots.skills.patterns import patterns_of
from rummy.cards import Card, without
from rummy.cards.melds import SHORTEST_MELD, Meld
from rummy.hand.view import View
from rummy.rules.registry import rules_of
from rummy.solver.openings import openings

HIGH_CARD = 9
"""What a place in the hand can be hoped to bring."""
OUT_COMES = 0.12
LONE_CARD_MELDS = 0.03
"""The chances that a pair gets one given card, and that a single card becomes a meld."""


class Opening:
    """For a seat that has yet to open."""

    def __init__(self, view: View, budget: Budget, most_melds: int = MANY) -> None:
        self._rules, self._budget, self._most_melds = rules_of(view), budget, most_melds
        self._patterns = patterns_of(self._rules.meld_rules())

    def is_in(self, hand: Sequence[Card]) -> bool:
        rules = self._rules
        self._budget.spend(4 * len(hand) ** 2)
        ways = openings(
            hand,
            rules.meld_rules(),
            rules.rank_value,
            rules.opening,
            most_cards=len(hand) - rules.cards_to_keep,
            most_melds=self._most_melds,
        )
        return next(ways, None) is not None

    def loose(self, hand: Sequence[Card]) -> list[Card]:
        """The cards that are in no meld worth keeping. There is always one."""
        return without(hand, [card for meld in self._melds(hand) for card in meld.cards])

    def progress(self, hand: Sequence[Card], loose: Sequence[Card]) -> float:
        """From 0 to 1. Each hope of the `loose` cards counts by what its meld would bring of the rest."""
        rules, is_wild = self._rules, self._patterns.rules.is_wild
        melded = [HIGH_CARD if is_wild(card) else rules.value(card) for card in without(hand, loose)]
        lack = max(SHORTEST_MELD, rules.opening - sum(melded))
        natural = [card for card in loose if not is_wild(card)]
        hopes = [(OUT_COMES, out) for out in self._patterns.outs(natural) if out not in hand]
        hopes += [(LONE_CARD_MELDS, card) for card in natural]
        hope = fsum([chance * min(lack, SHORTEST_MELD * rules.value(card)) for chance, card in hopes])
        hope += HIGH_CARD * (len(loose) - len(natural))
        return max(0.0, 1 - lack * lack / (lack + hope) / rules.opening)

    def _melds(self, hand: Sequence[Card]) -> list[Meld]:
        """A low meld is given up if it takes the room that higher cards need."""
        rules, value = self._rules, self._rules.opening_value
        self._budget.spend(4 * len(hand) ** 2)
        melds = sorted(rules.grouped(hand).melds, key=lambda meld: -value(meld) / len(meld.cards))
        del melds[self._most_melds :]
        is_in_reach = rules.opening <= HIGH_CARD * len(hand)
        while melds:
            room = len(hand) - sum([len(meld.cards) for meld in melds])
            if room and (not is_in_reach or sum(map(value, melds)) + HIGH_CARD * room >= rules.opening):
                break
            melds.pop()
        return melds
