"""What each sentence of a reason asserts. A claim fails by `assert`, and returns whether it *separates*:
whether it speaks for the better of the two moves that the reason compares, and against the worse.
"""

from dataclasses import dataclass

from rummy.cards import PACK, without
from rummy.hand.moves import Move
from tests.engine.brute_force import cheapest_show
from tests.hints.sight import LAYS, Sight, holds

CLAIMS = {}
ESTIMATE = "estimate"
"""Returned by a claim that only reports the expert's values."""
CLOSE = 0.5


def claim(*texts):
    def register(check):
        CLAIMS.update(dict.fromkeys(texts, check))
        return check

    return register


@dataclass
class Case:
    """The move that a reason is about. It is `best` or `worse`, and the other is what it is compared with."""

    sight: Sight
    move: Move
    best: Move
    worse: Move | None
    gap: float

    def __getattr__(self, name):
        return getattr(self.sight, name)

    def taken(self, move):
        depth = move.pile_depth(self.view) if move else 0
        return list(self.view.discard[len(self.view.discard) - depth :])

    def thrown(self, move):
        return move.card if move and move.verb in ("discard", "knock", "force") else None

    def beside(self, card):
        """The cards that one of the two moves has beside this card, which must be what that move is about."""
        if self.view.phase == "play":
            assert card in (*self.best.named_cards(), *(self.worse or self.best).named_cards())
            return without(self.hand, [card])
        above = [taken[1:] for move in (self.best, self.worse) if (taken := self.taken(move))[:1] == [card]]
        above += [self.taken(self.move)[1:]] * (self.taken(self.move)[:1] == [card])
        assert above or card == self.next_card
        return [*self.hand, *max(above, key=len, default=[])]

    @property
    def next_card(self):
        is_turned_now = self.rules.turns_pile_over and not self.view.stock_size
        return next(iter(self.pile if is_turned_now else self.stock), None)

    def natural(self, cards):
        return [card for card in cards if not self.is_wild(card)]

    def loose_beside(self, card):
        """Each way to have the hand's other loose cards."""
        self.beside(card)
        if self.view.phase != "play":
            return list(self.loose)
        return [without(loose, [card] * (card in loose)) for loose in self.loose]

    def wants(self, card, has=None):
        """Whether a use of this card separates. `has` says that another card has as much of that use."""
        if self.view.phase != "play":
            return self.taken(self.best)[:1] == [card] and len(self.taken(self.best)) > len(
                self.taken(self.worse)
            )
        other = self.thrown(self.best)
        return card == self.thrown(self.worse) and other not in (None, card) and not (has and has(other))

    def spurns(self, card):
        """Whether a fault of this card separates."""
        return self.taken(self.worse)[:1] == [card] and len(self.taken(self.worse)) > len(
            self.taken(self.best)
        )

    def prefers(self, card, other):
        assert (card, other) == (self.thrown(self.best), self.thrown(self.worse))
        return True

    def lay_with(self, cards):
        """A legal move that lays just these cards."""
        moves = (self.move, self.worse, self.best, *self.view.legal_moves)
        return next(move for move in moves if move and move.verb in LAYS and [*move.named_cards()] == cards)

    def deadwood(self, cards):
        return self.least(cards)[0]

    def lays_instead(self):
        """Whether the best move lays cards where the other does not."""
        return self.best.verb in LAYS and self.worse is not None and self.worse.verb not in LAYS

    def goes_out_instead(self):
        assert self.can_go_out(self.best)
        is_luck = str(self.worse) in ("draw stock", "pass")  # what the stock will bring
        return self.worse is not None and (is_luck or not self.can_go_out(self.worse))


# What a card is good for


@claim("The {card} is wild, and can stand for any card.")
def wild(case, card):
    case.beside(card)
    assert case.is_wild(card)
    return case.wants(card, case.is_wild)


@claim("The {card} makes a meld with {cards}.")
def makes(case, card, cards):
    assert holds(case.beside(card), cards) and case.kinds([card, *cards])
    return case.wants(card)


@claim("The {card} is part of {meld}.")
def part_of(case, card, meld):
    case.beside(card)
    assert card in meld and case.kinds(meld) and holds(case.naturals, meld)
    assert case.deadwood(without(case.naturals, meld)) == case.deadwood(case.naturals)
    return case.wants(card)


@claim("{meld} is still a meld without the {card}.")
def still_a_meld(case, meld, card):
    assert holds(case.beside(card), meld) and case.kinds(meld) and case.kinds([*meld, card])


@claim("The {card} fits {meld} on the table.")
def fits(case, card, meld):
    case.beside(card)
    assert tuple(meld) in case.fitted(card)
    return case.wants(card)


@claim("The {card} fits no meld on the table.")
def fits_none(case, card):
    case.beside(card)
    assert not case.fitted(card) and not case.is_wild(card)
    return case.spurns(card)


@claim("The {card} frees a wild card on the table.")
def frees(case, card):
    case.beside(card)
    assert case.frees(card)
    return case.wants(card, case.frees) or (case.move == case.best and case.lays_instead())


@claim("The {card} would fit {meld} after the {gap}.")
def would_fit(case, card, meld, gap):
    others = case.beside(card)
    assert tuple(meld) in case.table or (holds(case.hand, meld) and case.kinds(meld))
    assert "run" in case.kinds([*meld, gap]) & case.kinds([*meld, gap, card])
    assert gap in others or case.is_live(gap)
    return case.wants(card)


def live_outs(case, card):
    return [set(filter(case.is_live, case.outs(card, loose))) for loose in case.loose_beside(card)]


@claim("You may still draw {outs} to meld the {card}.", "The {card} is still waiting for {outs}.")
def waits(case, outs, card):
    assert set(outs) in live_outs(case, card)

    def has_as_many(other):
        is_free = all(loose.count(other) == 1 for loose in case.loose) and not case.is_wild(other)
        return is_free and not case.contract and min(map(len, live_outs(case, other))) >= len(outs)

    return case.wants(card, has_as_many)


@claim("The {card} needs {outs}, but none is left in the stock.")
def dead(case, card, outs):
    assert set(outs) in [case.outs(card, loose) for loose in case.loose_beside(card)]
    assert not any(map(case.in_stock, outs))


@claim("The {card} goes with {cards}.")
def goes_with(case, card, cards):
    assert holds(case.beside(card), cards) and case.partners(card) >= set(cards)
    return case.wants(card)


@claim("The {card} goes with none of your loose cards.")
def alone(case, card):
    assert any(card in loose for loose in case.loose)
    assert any(case.partners(card).isdisjoint(loose) for loose in case.loose_beside(card))


@claim("The {card} needs a wild card to meld with the {other}.")
def needs_wild(case, card, other):
    assert other in case.beside(card) and other in case.partners(card) and not case.outs(card, [other])


@claim("You hold more than one {card}.")
def twin(case, card):
    assert card in case.beside(card)


@claim("The {card} counts {points} against you, and the {other} only {less}.")
def dearer(case, card, points, other, less):
    assert card in case.hand and (case.points([card]), case.points([other])) == (points, less)
    assert less < points
    case.beside(other)
    return case.prefers(card, other) if case.view.phase == "play" else case.wants(other)


@claim("On the table the {other} can score {points}, and the {card} only {less}.")
def scores_more(case, other, points, card, less):
    assert case.view.variant == "500" and points == case.points([other]) > less == case.points([card])
    return case.prefers(card, other)


@claim("Your loose cards count {points} without the {card}, and {more} without the {other}.")
def less_deadwood(case, points, card, more, other):
    assert points == case.deadwood(case.beside(card)) < more == case.deadwood(case.beside(other))
    return case.prefers(card, other)


@claim("Without {cards}, your deadwood counts {points}.")
def deadwood_without(case, cards, points):
    assert sorted(cards) == sorted(case.move.cards_played(case.view))
    kept = without(case.hand, cards)
    if case.view.variant == "indian":
        assert points == cheapest_show(kept, case.meld_rules, lambda card: case.points([card]))[0]
    else:
        assert points == case.deadwood(kept)
    return case.move == case.best


# What the next player may make of a card


def near(case, card, cards):
    return (case.partners(card) | {card}) & set(cards)


@claim("The {card} fits no meld on the table, but the {other} fits {meld}.")
def fits_for_others(case, card, other, meld):
    assert not case.fitted(card) and not case.is_wild(card) and tuple(meld) in case.fitted(other)
    return case.prefers(card, other)


@claim("The next player holds {cards}, so the {other} is likelier to help them than the {card}.")
def known_to_hold(case, cards, other, card):
    held = case.held[case.next_seat]
    assert holds(case.game.view(case.next_seat).hand, cards)
    assert set(cards) == near(case, other, held) and len(cards) > len(near(case, card, held))
    return case.prefers(card, other)


@claim("The {other} goes with {cards} in the pile, so the {card} is likely to be safer.")
def in_the_pile(case, other, cards, card):
    assert case.rules.discards_show
    assert set(cards) == near(case, other, case.pile) and len(cards) > len(near(case, card, case.pile))
    return case.prefers(card, other)


@claim("The next player let {cards} go, so the {card} is likely to be safer than the {other}.")
def let_go(case, cards, card, other):
    gone = case.let_go[case.next_seat]
    assert set(cards) == near(case, card, gone) and len(cards) > len(near(case, other, gone))
    return case.prefers(card, other)


@claim("Fewer unseen cards go with the {card} than with the {other}: {few} against {many}.")
def fewer_unseen(case, card, other, few, many):
    assert [few, many] == [sum(case.unseen[near] for near in case.partners(each)) for each in (card, other)]
    assert few < many
    return case.prefers(card, other)


# Drawing


@claim("The {card} makes no meld with your cards.")
def no_meld(case, card):
    assert not case.melds_with(card, case.beside(card)) and not case.is_wild(card)
    return case.spurns(card)


@claim("The {card} makes a meld only with a wild card.")
def only_with_wild(case, card):
    others = case.beside(card)
    assert case.melds_with(card, others) and not case.melds_with(card, case.natural(others))
    return case.spurns(card)


@claim("The {card} would meld with {cards}, but that breaks up {meld}.")
def breaks_up(case, card, cards, meld):
    others = case.beside(card)
    assert holds(others, cards) and case.kinds([card, *cards]) and holds(case.hand, meld) and case.kinds(meld)
    assert not holds(others, [*cards, *meld])
    assert not case.kinds([other for other in meld if other not in cards])
    return case.spurns(card)


@claim("The stock may bring {outs} for a meld.")
def stock_for_meld(case, outs):
    for out in outs:
        assert case.view.stock_size and case.in_stock(out)
        assert case.melds_with(out, case.naturals) or case.fitted(out)


@claim("The {card} stays in the pile, so you may still dig for it later.")
def stays(case, card):
    assert case.rules.discards_show and card in case.after(case.best).discard
    return case.spurns(card)


@claim("This passes up the {card}.")
def passes_up(case, card):
    assert not case.taken(case.move) and case.taken(case.best)[0] == card


@claim("You may not take a discard.")
def no_discard(case):
    assert not any(map(case.taken, case.view.legal_moves))


@claim("You have no other move.")
def only_move(case):
    assert case.view.legal_moves == (case.move,)


@claim("The pile was turned over, so the next card is the {card}.")
def turned_over(case, card):
    assert card == case.next_card == case.after(case.move).hands[case.seat][-1]
    return case.move == case.best


@claim("The {card} comes with {cards}, for {points} against you until laid.")
def comes_with(case, card, cards, points):
    taken = case.taken(case.worse)
    assert taken[0] == card and holds(taken[1:], [*cards, *case.taken(case.best)])
    assert points == case.points(cards)
    return case.spurns(card)


@claim("Taking the {card} lets you lay {cards}.")
def lets_you_lay(case, card, cards):
    taken = case.taken(case.best)
    assert taken[0] == card and case.can_lay(case.best, cards, [*case.hand, *taken])
    return case.wants(card)


@claim("With the {card} you can go out in this turn.")
def takes_to_go_out(case, card):
    move = case.move if case.taken(case.move)[:1] == [card] else case.best
    assert case.taken(move)[0] == card and case.can_go_out(move)
    return case.wants(card)


# Laying


@claim("You can go out in this turn.")
def goes_out(case):
    assert case.can_go_out(case.move)
    return case.move == case.best and case.goes_out_instead()


@claim("The best move lets you go out in this turn.")
def misses_going_out(case):
    return case.goes_out_instead()


@claim("The {card} is your last card, so you go out.")
def last_card(case, card):
    assert case.hand == (card,) and case.can_go_out(case.move)
    return case.move == case.best and case.goes_out_instead()


@claim("The {card} has to go on the table in this turn.")
def duty(case, card):
    assert card in (*case.view.owed, case.view.duty)
    assert card in case.move.named_cards() or card in case.best.named_cards()
    return card in case.best.named_cards() and card not in (case.worse or case.best).named_cards()


@claim("That makes the {points} points that you need to open.")
def opens(case, points):
    assert points == case.rules.opening and not case.view.has_opened(case.seat)
    assert case.after(case.move).has_opened(case.seat)
    return case.lays_instead()


@claim("You cannot open yet: that takes {points} points.")
def cannot_open(case, points):
    assert points == case.rules.opening and not case.view.has_opened(case.seat)
    assert not any(move.verb in LAYS for move in case.view.legal_moves)


@claim("Left in your hand, {cards} would count {points} against you.")
def would_count(case, cards, points):
    assert case.lay_with(cards) == case.move and points == case.points(cards)
    return case.lays_instead()


@claim("Laying {cards} scores {points}.")
def scores(case, cards, points):
    def score(melds):
        return case.rules.laid_value(melds, case.seat)

    lay = case.lay_with(cards)
    assert lay in (case.move, case.best) and points == score(case.after(lay).melds) - score(case.view.melds)
    return case.lays_instead()


@claim("This ends your turn without laying {cards}.")
def ends_turn(case, cards):
    assert case.move.verb == "discard" and case.lay_with(cards)
    return case.lays_instead()


@claim("Keep your melds in hand: going out all at once scores double.")
def doubles(case):
    assert case.view.options["rummy_bonus"] == "double" and not case.rules.one_meld_a_turn
    assert not any(case.seat in meld.laid_by for meld in case.view.melds)
    assert case.best.verb == "discard" and any(move.verb in LAYS for move in case.view.legal_moves)
    return case.worse.verb in LAYS


@claim("Laying {cards} now would let others lay off {outs}.")
def lets_others(case, cards, outs):
    lays = [move for move in case.view.legal_moves if move.verb in LAYS and [*move.named_cards()] == cards]
    assert any(all(case.fitted(out, case.after(lay).melds) for out in outs) for lay in lays)
    for out in outs:
        assert not case.fitted(out)
        assert case.is_live(out) or any(out in case.held[seat] for seat in case.rivals)
    return case.worse in lays and case.best not in lays


@claim("Laying {cards} uses up a wild card that you can keep.")
def spends_wild(case, cards):
    lay = case.lay_with(cards)
    assert sum(map(case.is_wild, cards)) > sum(map(case.is_wild, case.best.named_cards()))
    assert len(case.wilds) > len(case.view.owed)
    return lay == case.worse


@claim("Laying only {others} leaves {cards} in your hand.")
def lays_fewer(case, others, cards):
    assert case.lay_with(others) == case.worse and sorted(others + cards) == sorted(case.best.named_cards())
    return True


@claim("The best move lets you lay {cards} in this turn as well.")
def lays_too(case, cards):
    assert case.can_lay(case.best, cards, without(case.hand, case.best.named_cards()))
    return True


@claim("Laying {cards} takes {points} off your hand, and {others} only {less}.")
def lays_more(case, cards, points, others, less):
    assert (cards, others) == ([*case.best.named_cards()], [*case.worse.named_cards()])
    assert points == case.points(cards) > less == case.points(others)
    return True


# Estimates


@claim(
    "By the expert's estimate, the next best move is about as good.",
    "By the expert's estimate, this is about as good as the best move.",
)
def about_as_good(case):
    assert case.gap < CLOSE
    return ESTIMATE


@claim(
    "By the expert's estimate, this gains {points} on the next best move.",
    "By the expert's estimate, this loses {points} to the best move.",
)
def by_estimate(case, points):
    assert case.gap >= CLOSE and abs(case.gap - points) <= 0.5
    return ESTIMATE


@claim("There are too many ways to play these cards to weigh this one fully.")
def unweighed(case):
    assert case.move != case.best
    return ESTIMATE


# Gin


def gin_cards(case):
    kept = without(case.hand, [case.best.card])
    return {
        out
        for out in PACK
        if case.unseen[out] and case.melds_with(out, kept)
        if any(case.deadwood([*without(kept, [thrown]), out]) == 0 for thrown in kept)
        or case.deadwood([*kept, out]) == 0
    }


def knocks_instead(case):
    assert case.best.verb == "knock"
    return case.worse.verb == "discard"


def waits_instead(case):
    assert case.best.verb == "discard" and any(move.verb == "knock" for move in case.view.legal_moves)
    return case.worse.verb == "knock"


@claim("The {card} gives you gin.")
def gives_gin(case, card):
    hand = [*case.beside(card), card]
    assert any(case.deadwood(without(hand, thrown)) == 0 for thrown in ([], *([each] for each in case.hand)))
    return case.wants(card)


@claim("All the cards that you keep are in melds: that is gin.")
def gin(case):
    assert case.move.verb == "knock" and case.deadwood(without(case.hand, case.move.named_cards())) == 0
    return case.move == case.best and case.goes_out_instead()


@claim("Big gin, with no discard, has the larger bonus.")
def big_gin(case):
    assert str(case.best) == "knock" and case.rules.big_gin > case.rules.gin_bonus
    return True


@claim("Knocking with the {card} leaves {points} deadwood.")
def knock_leaves(case, card, points):
    assert f"knock {card}" in (str(case.best), str(case.worse))
    assert points == case.deadwood(case.beside(card))
    both = case.best.verb == case.worse.verb
    return both and case.deadwood(case.beside(case.best.card)) < case.deadwood(case.beside(case.worse.card))


@claim("Don't knock yet: you can still make gin with {outs}.")
def waits_for_gin(case, outs):
    assert gin_cards(case) >= set(outs)
    return waits_instead(case)


@claim("Don't knock yet: a hand with {points} deadwood or less would undercut you.")
def fears_undercut(case, points):
    knocks = [move for move in case.view.legal_moves if move.verb == "knock"]
    assert 0 < points == min(case.deadwood(without(case.hand, knock.named_cards())) for knock in knocks)
    return waits_instead(case)


@claim("At {own} to {theirs}, knocking now is likely to win you the match.")
def wins_match(case, own, theirs):
    assert (own, theirs) == (case.view.scores[case.seat], case.view.scores[case.next_seat])
    is_last = case.view.hand_number == case.rules.max_hands
    need = min(case.rules.target - own, theirs - own + 1 if is_last else case.rules.target)
    usual = case.view.hand_sizes[case.next_seat] * case.points(case.unseen.elements()) / case.unseen.total()
    assert need <= usual * (1 + case.rules.is_doubled(case.view))  # A hand of unseen cards would pay it.
    return knocks_instead(case)


@claim("Knock now: the stock is down to {count} cards.")
def short_stock(case, count):
    assert count == case.view.stock_size
    return knocks_instead(case)


@claim("Knock now: of the unseen cards, only {outs} would give you gin.")
def few_gin_cards(case, outs):
    assert gin_cards(case) == set(outs)
    return knocks_instead(case)


@claim("Knock now: no unseen card would give you gin.")
def no_gin_cards(case):
    return few_gin_cards(case, [])


# Conquian


def on_table(case, seat):
    return [card for meld in case.view.melds if meld.owner == seat for card in meld.cards]


def count_after(case, move):
    return len(move.named_cards() if move.verb == "take" else on_table(case, case.seat))


def their_melds(case):
    return [meld for meld in case.view.melds if meld.owner != case.seat]


@claim("It completes your hand.")
def completes(case):
    assert case.after(case.move).result.winner == case.seat
    return case.move == case.best and count_after(case, case.worse) < count_after(case, case.best)


@claim("That puts {count} of the {needed} cards that you need on the table.")
def puts(case, count, needed):
    assert (count, needed) == (count_after(case, case.move), case.rules.hand_size + 1)
    return case.move == case.best and count > count_after(case, case.worse)


@claim("The best move puts {count} cards on your table, against {fewer}.")
def puts_more(case, count, fewer):
    assert count == count_after(case, case.best) > fewer == count_after(case, case.worse)
    return True


@claim("The best move keeps {cards} in your hand, to meld or to discard.")
def keeps(case, cards):
    assert holds(case.after(case.best).hands[case.seat], cards) and holds(case.worse.named_cards(), cards)
    return True


@claim("The {card} makes no meld for you.")
def no_take(case, card):
    assert card == case.view.discard[-1] and not any(move.verb == "take" for move in case.view.legal_moves)


@claim("After taking the {card} you would have to give up a card from {cards}.")
def must_discard(case, card, cards):
    after = case.after(case.worse)
    assert after.phase == "play" and sorted(after.hand) == sorted(cards) and card == case.view.discard[-1]
    return case.best.verb != "take"


@claim("Your opponent could add the {card} to {meld}.")
def denies(case, card, meld):
    assert card == case.view.discard[-1] and case.view.offer_is_own
    assert tuple(meld) in case.fitted(card, their_melds(case))
    return case.best.verb == "take" != case.worse.verb


def forced(case, move, card):
    assert move.verb == "force" and card == (move.card or case.view.discard[-1])
    return case.after(move)


@claim("The {card} would complete your opponent's hand.")
def completes_theirs(case, card):
    assert forced(case, case.move, card).result.winner == case.next_seat
    return case.move == case.worse


@claim("Your opponent must add the {card} to {meld}, and then give up a card.")
def forces(case, card, meld):
    assert tuple(meld) == case.table[case.move.on - 1]
    return forcing_would(case, card, case.move) and case.move == case.best


@claim("Forcing the {card} would give your opponent {count} of the {needed} cards that they need.")
def forcing_helps(case, card, count, needed):
    melds = forced(case, case.worse, card).melds
    assert count == sum(len(meld.cards) for meld in melds if meld.owner != case.seat)
    assert needed == case.rules.hand_size + 1
    return case.best.verb != "force"


@claim("Forcing the {card} would make your opponent give up a card.")
def forcing_would(case, card, move=None):
    after = forced(case, move or case.best, card)
    assert (after.phase, after.turn) == ("play", case.next_seat)
    return case.worse.verb != "force"


# Indian rummy


def by_runs(*texts):
    """Two sentences: for a hand with no pure run, and for one with no second run."""

    def register(check):
        for runs, text in enumerate(texts):
            CLAIMS[text] = lambda case, runs=runs, **values: check(case, runs, **values)
        return check

    return register


@by_runs("You have no pure run yet.", "You have a pure run, but no second run yet.")
def has_runs(case, runs):
    assert case.runs(case.hand) == runs


@by_runs("The {card} makes a pure run with {cards}.", "The {card} makes a second run with {cards}.")
def makes_run(case, runs, card, cards):
    assert holds(case.beside(card), cards) and ("run" if runs else "pure") in case.kinds([card, *cards])
    assert case.runs(case.hand) == runs < case.runs([*case.hand, card])
    return case.wants(card)


@by_runs("The {card} makes no pure run.", "The {card} makes no second run.")
def makes_no_run(case, runs, card):
    assert case.runs([*case.beside(card), card]) == runs
    return case.spurns(card)


@by_runs("Without the {card} you would have no pure run.", "Without the {card} you would have no second run.")
def loses_run(case, runs, card):
    assert case.runs(case.beside(card)) == runs < case.runs(case.hand)
    return case.wants(card, lambda other: case.runs(case.beside(other)) <= runs)


@claim("You may still draw {outs} for a run with the {card}.")
def waits_for_run(case, outs, card):
    others = case.beside(card)
    for out in outs:
        assert case.is_live(out) and any("pure" in case.kinds([out, card, other]) for other in others)
        assert case.runs([*others, card, out]) > case.runs(case.hand)
    return case.wants(card)


@claim("The stock may bring {outs} for a run.")
def stock_for_run(case, outs):
    for out in outs:
        assert case.view.stock_size and case.in_stock(out)
        assert case.runs([*case.hand, out]) > case.runs(case.hand)


@claim("All your other cards are in melds, with a pure run and a second run.")
def shows(case):
    assert case.runs(without(case.hand, [case.move.card])) == 2 and case.can_go_out(case.move)
    return case.move == case.best and case.worse.verb != "declare"


@claim("A drop costs {points} points for certain.")
def drop_costs(case, points):
    drop = next(move for move in (case.best, case.worse) if move.verb == "drop")
    assert (
        points
        == case.rules.settle(None, case.after(drop).fates, {}).result(case.view.players).points[case.seat]
    )
    return drop == case.worse


@claim("If another player declares first, a hand like this costs {points} points.")
def full_count(case, points):
    assert case.runs(case.hand) == 0 and points == min(case.points(case.hand), case.rules.full_count)
    return case.best.verb == "drop" and points > case.view.drop_cost


# Contract


def is_needed(case, card):
    assert not case.view.has_opened(case.seat)
    return case.missing(case.beside(card)) > case.missing(case.hand)


def is_nearer(case, card):
    assert not case.view.has_opened(case.seat)
    return case.missing([*case.hand, card]) < case.missing(case.hand)


@claim("Without the {card} you are further from your contract.")
def needed(case, card):
    assert is_needed(case, card)
    return case.wants(card, lambda other: not case.is_wild(other) and is_needed(case, other))


@claim("You are just as near to your contract without the {card}.")
def spare(case, card):
    assert not is_needed(case, card)


@claim("With {cards}, the {card} brings you nearer to your contract.")
def nearer(case, cards, card):
    assert holds(case.beside(card), cards) and is_nearer(case, card)
    assert any(holds(group, cards) for group in case.shortest_melds(card))
    return case.wants(card)


@claim("The {card} brings you no nearer to your contract.")
def no_nearer(case, card):
    case.beside(card)
    assert not is_nearer(case, card)
    return case.spurns(card)


@claim("The stock may bring {outs} for your contract.")
def stock_for_contract(case, outs):
    assert case.view.stock_size and all(case.in_stock(out) and is_nearer(case, out) for out in outs)


@claim("You have the contract, and can go down.")
def goes_down(case):
    assert not case.view.has_opened(case.seat) and case.after(case.move).has_opened(case.seat)
    return case.lays_instead()


@claim("Buying the {card} means two more cards to get rid of.")
def buying(case, card):
    assert card == case.view.discard[-1]
    assert len(case.after(case.worse).hands[case.seat]) == len(case.hand) + 2
    return True


@claim("You lead by {points} in the last hand, so keep your points low.")
def leads(case, points):
    scores = case.view.scores
    assert case.view.hand_number == case.rules.max_hands
    assert 0 < points == min(scores[seat] for seat in case.rivals) - scores[case.seat]
