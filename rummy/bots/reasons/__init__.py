"""Puts an expert's ranking into words. Each sentence is a fact about the position, or says that it estimates.

A reason says what the move does, and what sets it apart: the best move from the next, and any other from the
best. tests/hints/ checks every sentence, and fails on one that it does not know.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rummy.bots.budget import UNWEIGHED
from rummy.bots.choices import Choice, Thinking, Weighed
from rummy.bots.reasons.discards import discard_contrast
from rummy.bots.reasons.facts import Fact, fact, in_words
from rummy.bots.reasons.holding import FREES, Holding
from rummy.bots.reasons.lays import beyond, lay_contrast, made_sure, opens_to_others, spends_wild
from rummy.bots.skills.turn_planner import TableMove
from rummy.cards import Card, without
from rummy.hand.moves import DRAW_STOCK, PASS, Discard, Move, Swap
from rummy.hand.view import Phase
from rummy.messages import N_

CLOSE = 0.5
"""Points. The expert's estimates are not finer than this."""

Facts = list[Fact | None]
"""`None` stands for a fact that does not hold."""


@dataclass
class Reasons:
    """A game with moves or aims of its own extends `about` and `contrast`, or brings its own `Holding`."""

    holding: Holding
    ranked: Sequence[Weighed]
    hopes_for_rummy: bool = False
    """Whether the expert holds melds back for the bonus for going out in one turn."""

    def __post_init__(self) -> None:
        self.view, self.rules = self.holding.view, self.holding.rules
        self.ways_out = {each.move for each in self.ranked if each.goes_out}
        """The expert's, sure or not."""
        self.best = made_sure(self.holding, self.ranked[0])

    def choices(self) -> Thinking[list[Choice]]:
        view, choices = self.view, []
        in_sight = {*view.hand, *view.discard, *(card for meld in view.melds for card in meld.cards)}
        yield
        self.holding.sorted  # noqa: B018 (it is a search, and takes a step of its own)
        for place, weighed in enumerate(self.ranked):
            yield
            each = made_sure(self.holding, weighed) if place else self.best
            move, value = each.move, each.value
            if each.is_rough and each is not self.best:
                choices.append(Choice(move, value, UNWEIGHED))
                continue
            facts = list(filter(None, self.facts(each)))
            grown = view.melds[number - 1].cards if (number := move.meld_grown(view)) else ()
            cards = [*move.cards_played(view), *grown, *(card for found in facts for card in found.cards)]
            marked = tuple([card for card in dict.fromkeys(cards) if card in in_sight])
            choices.append(Choice(move, value, in_words(facts), marked))
        return choices

    def facts(self, each: Weighed) -> Facts:
        about = self.about(each)
        if len(self.ranked) == 1:
            return about if any(about) else [fact(N_("You have no other move."))]
        worse = made_sure(self.holding, self.ranked[1]) if each is self.best else each
        contrast = self.contrast(worse, is_for_best=each is self.best) or self.estimate(each, worse)
        if each is worse and isinstance(worse.move, Discard):
            # What the card is good for says enough of how it stands.
            about = [] if contrast in [use.fact for use in self.holding.uses(worse.move.card)] else about
        # Whoever leaves a discard first wants to hear what it would do, and what is wrong with it.
        if each is self.best and (left := self.taken(worse.move)) and not self.taken(each.move):
            gain = self.holding.gain(left[0], left[1:])
            return [gain, contrast, *about] if contrast.cards else [gain, *about, contrast]
        return [*about, contrast]

    def taken(self, move: Move) -> tuple[Card, ...]:
        """The discards that a move takes, deepest first."""
        return self.view.discard[len(self.view.discard) - move.pile_depth(self.view) :]

    # What a move does

    def about(self, each: Weighed) -> Facts:
        move, is_best = each.move, each is self.best
        if isinstance(move, Discard):
            return self.about_discard(each, move.card)
        if isinstance(move, TableMove):
            return [self.going_out() if each.goes_out else self.about_lay(move)]
        if taken := self.taken(move):
            speaks_for = is_best or len(taken) <= len(self.taken(self.best.move))
            return [self.about_taking(each) if speaks_for or self.holding.gain(taken[0], taken[1:]) else None]
        if played := [card for card in move.cards_played(self.view) if card in self.view.hand]:
            left = self.rules.grouped(without(self.view.hand, played), self.view.wild_rank).points
            return [fact(N_("Without {cards}, your deadwood counts {points}."), cards=played, points=left)]
        if missed := self.taken(self.best.move):
            return [fact(N_("This passes up the {card}."), card=missed[0])]
        return self.about_stock() if move == DRAW_STOCK else []

    def about_stock(self) -> Facts:
        if not any(self.taken(each.move) for each in self.ranked):
            return [fact(N_("You may not take a discard.")), self.holding.stock_hopes()]
        return [self.holding.stock_hopes()]

    def about_taking(self, each: Weighed) -> Fact | None:
        card, *above = self.taken(each.move)
        if each.goes_out:
            return fact(N_("With the {card} you can go out in this turn."), card=card)
        return self.holding.promise(card, above)

    def about_discard(self, each: Weighed, card: Card) -> Facts:
        if len(self.view.hand) == 1:
            return [fact(N_("The {card} is your last card, so you go out."), card=card)]
        if each is not self.best:
            return [self.holding.excuse(card)]
        lays = [other.move for other in self.ranked if isinstance(other.move, TableMove)]
        if lays:
            return [self.holding.excuse(card), self.holding_back(lays[0])]
        waits = self.rules.opening and not self.view.has_opened(self.view.seat) and self.holding.sorted.melds
        text = N_("You cannot open yet: that takes {points} points.")
        return [fact(text, points=self.rules.opening) if waits else None, self.holding.excuse(card)]

    def about_lay(self, move: TableMove) -> Fact:
        view, cards = self.view, move.named_cards()
        if duty := next((card for card in self.duties() if card in cards), None):
            return fact(N_("The {card} has to go on the table in this turn."), card=duty)
        if isinstance(move, Swap):
            return fact(FREES, card=move.card)
        if self.rules.opening and not view.has_opened(view.seat):
            return fact(
                N_("That makes the {points} points that you need to open."), points=self.rules.opening
            )
        return self.gain_of_laying(move)

    def gain_of_laying(self, move: TableMove) -> Fact:
        cards = move.named_cards()
        text = N_("Left in your hand, {cards} would count {points} against you.")
        return fact(text, cards=cards, points=self.holding.points(cards))

    def duties(self) -> Sequence[Card]:
        """The cards that must be laid before the turn ends."""
        return self.view.owed

    def going_out(self) -> Fact:
        return fact(N_("You can go out in this turn."))

    def holding_back(self, lay: TableMove) -> Fact | None:
        """Why to discard, and keep cards that could be laid."""
        if self.hopes_for_rummy:
            return fact(N_("Keep your melds in hand: going out all at once scores double."))
        return spends_wild(self.holding, lay) or opens_to_others(self.holding, lay)

    # What sets the best move above another

    def contrast(self, worse: Weighed, *, is_for_best: bool) -> Fact | None:
        best, move, other = self.best, self.best.move, worse.move
        if best.goes_out and not self.may_go_out(other):
            if is_for_best:
                return next(filter(None, self.about(best)))
            return fact(N_("The best move lets you go out in this turn."))
        if self.view.phase is not Phase.PLAY:
            return self.draw_contrast(worse, is_for_best=is_for_best)
        if isinstance(move, Discard) and isinstance(other, Discard):
            lead = [mine - theirs for mine, theirs in zip(best.terms, worse.terms, strict=True)]
            return discard_contrast(self.holding, move.card, other.card, lead)
        if isinstance(move, TableMove) and isinstance(other, TableMove):
            if any(card in move.named_cards() and card not in other.named_cards() for card in self.duties()):
                return self.about_lay(move)
            return lay_contrast(self.holding, best, worse)
        if isinstance(move, Discard):
            return self.holding_back(other) if isinstance(other, TableMove) else None
        if isinstance(move, TableMove) and not is_for_best and not worse.goes_out:
            return fact(N_("This ends your turn without laying {cards}."), cards=move.named_cards())
        if isinstance(move, TableMove) and worse.goes_out:
            return None
        return next(filter(None, self.about(best)), None) if isinstance(other, Discard) else None

    def may_go_out(self, move: Move) -> bool:
        """After a deep draw, or with wild cards to swap for, there may be a way that the expert missed."""
        may_swap = isinstance(move, TableMove) and not self.holding.odds.swaps.isdisjoint(self.view.hand)
        return move in self.ways_out or may_swap or len(self.taken(move)) > 1

    def draw_contrast(self, worse: Weighed, *, is_for_best: bool) -> Fact | None:
        """It lies in the deepest card that only one of the two moves takes."""
        mine, theirs = self.taken(self.best.move), self.taken(worse.move)
        if len(mine) > len(theirs):
            more = beyond(self.best.laid, worse.laid)
            if len(mine) > 1 and len(more) > 1:
                return fact(N_("Taking the {card} lets you lay {cards}."), card=mine[0], cards=more)
            return self.about_taking(self.best)
        if len(mine) == len(theirs):
            return None
        if stuck := beyond(theirs[1 : len(theirs) - len(mine)], worse.laid):
            text = N_("The {card} comes with {cards}, for {points} against you until laid.")
            return fact(text, card=theirs[0], cards=stuck, points=self.holding.points(stuck))
        if lack := self.holding.lack(theirs[0], theirs[1:]):
            return lack
        if self.rules.discards_show and self.best.move != PASS:
            return fact(
                N_("The {card} stays in the pile, so you may still dig for it later."), card=theirs[0]
            )
        return None

    def estimate(self, each: Weighed, worse: Weighed) -> Fact:
        """For two moves between which no one fact decides."""
        gap = self.best.value - worse.value
        if gap < CLOSE and each is self.best:
            return fact(N_("By the expert's estimate, the next best move is about as good."))
        if gap < CLOSE:
            return fact(N_("By the expert's estimate, this is about as good as the best move."))
        points = max(1, round(gap))
        if each is self.best:
            return fact(
                N_("By the expert's estimate, this gains {points} on the next best move."), points=points
            )
        return fact(N_("By the expert's estimate, this loses {points} to the best move."), points=points)
