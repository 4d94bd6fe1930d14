"""What a meld, a layoff or a swap does, and what sets it above another or below a discard."""

from collections import Counter
from collections.abc import Sequence

from rummy.bots.choices import Weighed
from rummy.bots.reasons.facts import Fact, fact, some_of
from rummy.bots.reasons.holding import Holding
from rummy.bots.skills.turn_planner import TableMove, table_after
from rummy.cards import Card
from rummy.messages import N_

LAYS_TOO = N_("The best move lets you lay {cards} in this turn as well.")


def made_sure(holding: Holding, each: Weighed) -> Weighed:
    """Without the promises that rest on two cards that want one place, which a plan may count on twice."""
    rules, view, doubtful = holding.meld_rules, holding.view, set[Card]()
    for meld in view.melds if each.laid[1:] else ():
        fitting = [card for card in each.laid if card in rules.wants(meld)]
        if meld.is_run:
            doubtful.update(card for card in fitting if fitting.count(card) > 1)
        elif fitting[1:] and not rules.extensions(meld, fitting, view.seat):
            doubtful.update(fitting)
    if not doubtful:
        return each
    return each._replace(laid=tuple([card for card in each.laid if card not in doubtful]), goes_out=False)


def beyond(cards: Sequence[Card], others: Sequence[Card]) -> list[Card]:
    return sorted((Counter(cards) - Counter(others)).elements())


def opens_to_others(holding: Holding, move: TableMove) -> Fact | None:
    """The layoffs that a move would make room for, of cards that others may come to hold."""
    odds = holding.odds
    held = [card for hand in odds.memory.held for card in hand]
    room = holding.patterns.layoffs(table_after(holding.view, move)) - odds.layoffs
    if outs := [card for card in room if odds.is_live(card) or card in held]:
        text = N_("Laying {cards} now would let others lay off {outs}.")
        return fact(text, cards=move.named_cards(), outs=some_of(outs))
    return None


def spends_wild(holding: Holding, move: TableMove, kept: Sequence[Card] = ()) -> Fact | None:
    """If the move lays more wild cards than the cards `kept` for comparison hold."""
    cards = move.named_cards()
    is_free = len(holding.wilds) > len(holding.view.owed)
    if is_free and sum(map(holding.is_wild, cards)) > sum(map(holding.is_wild, kept)):
        return fact(N_("Laying {cards} uses up a wild card that you can keep."), cards=cards)
    return None


def lay_contrast(holding: Holding, better: Weighed, worse: Weighed) -> Fact | None:
    """Between two moves onto the table."""
    assert isinstance(worse.move, TableMove)
    cards, others = better.move.named_cards(), worse.move.named_cards()
    later = beyond(better.laid, cards)
    if beyond(cards, others) and not beyond(others, cards):
        text = N_("Laying only {others} leaves {cards} in your hand.")
        return fact(text, others=others, cards=beyond(cards, others))
    if not beyond(others, later):
        return fact(LAYS_TOO, cards=others)
    if wild := spends_wild(holding, worse.move, cards):
        return wild
    if more := beyond(later, worse.laid):
        return fact(LAYS_TOO, cards=more)
    points, less = holding.points(cards), holding.points(others)
    if points > less:
        text = N_("Laying {cards} takes {points} off your hand, and {others} only {less}.")
        return fact(text, cards=cards, points=points, others=others, less=less)
    return None
