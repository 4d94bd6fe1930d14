"""Puts a step of the review into words: what was done, and what the coach says to it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rummy.bots.reasons.facts import sentences_of
from rummy.coach.judging import Grade, Judgement
from rummy.hand.events import Act, Event
from rummy.hand.moves import DRAW_STOCK, PASS
from web.coach.ranking import cost_words
from web.coach.review.hand import MISTAKES, ReviewedHand
from web.i18n import N_, _, say
from web.session.session import Player
from web.table.model.wording import ending_line, event_line, name_of, points_count

GRADES = {
    Grade.BEST: N_("Best move"),
    Grade.GOOD: N_("Good move"),
    Grade.SLIP: N_("Slip"),
    Grade.BLUNDER: N_("Blunder"),
}


class Comment(NamedTuple):
    title: str
    cost: str
    done: str
    advice: str


def play_line(hand: ReviewedHand) -> str:
    """What the seat's own choices came to, whatever the cards did."""
    if not hand.is_judged:
        return _("The coach is looking at each decision…")
    if not hand.judgements:
        return _("There was no decision to judge.")
    if not hand.mistakes:
        return _("Well played: the coach finds no costly decision.")
    worst = max((hand.judgements[place] for place in hand.mistakes), key=lambda judged: judged.cost)
    assert worst.kind is not None
    return _("“{kind}” cost the most.").format(kind=say(worst.kind.message))


def step_line(hand: ReviewedHand, place: int, players: Sequence[Player]) -> str:
    index, is_own = hand.steps[place]
    moment = hand.moments[index]
    if is_own:
        return _own_line(hand, index, players)
    if moment.move is not None:
        return _told(moment.events, players) or _("The cards are dealt.")
    is_told = hand.steps[place - 1] == (index - 1, True)
    events = [event for event in moment.events if not (is_told or event.act.traits.ends_hand)]
    return f"{_told(events, players)} {ending_line(moment.view, players)}".strip()


def comment(hand: ReviewedHand, place: int, players: Sequence[Player], *, shows_all: bool) -> Comment:
    """Only with `shows_all` does it name a card that the seat did not see."""
    index, is_own = hand.steps[place]
    moment, done = hand.moments[index], step_line(hand, place, players)
    if judged := hand.judgements.get(place):
        title, best = _(GRADES[judged.grade]), judged.choices[0]
        if judged.grade not in MISTAKES:
            return Comment(title, "", done, say((judged.made or best).reason))
        faults, merits = _both_sides(judged)
        advice = _("Better: {move} {reason}").format(
            move=say(best.move.instruction(moment.view)), reason=merits
        )
        return Comment(title, cost_words(judged.cost), f"{done} {faults}".strip(), advice.strip())
    if moment.move is None:
        points = zip(players, moment.view.sheet[-1], strict=True)
        scored = " · ".join(f"{name_of(player)}: {points_count(count)}" for player, count in points)
        return Comment(_("The end of the hand"), "", done, scored)
    if place == 0:
        return Comment(_("The deal"), "", done, "")
    title = _("Move {number}").format(number=place)
    drawn = [event.cards[0].pretty for event in moment.events if event.act is Act.DRAW_STOCK]
    is_named = len(drawn) == 1 and shows_all and not is_own
    return Comment(title, "", done, _("It is the {card}.").format(card=drawn[0]) if is_named else "")


def _both_sides(judged: Judgement) -> tuple[str, str]:
    """What speaks against the move that was played, and what else for the best."""
    faults = sentences_of(judged.made.reason) if judged.made else ()
    # What the best move's reason shares with the next best's is about that move, which may be another.
    best, *others = (sentences_of(choice.reason) for choice in judged.choices[:2])
    merits = [each for each in best if each not in faults and not any(each in other for other in others)]
    return " ".join(map(say, faults)), " ".join(map(say, merits))


def _own_line(hand: ReviewedHand, index: int, players: Sequence[Player]) -> str:
    """An answer to an offer leaves no event of its own, nor does a draw that has to wait for one."""
    (_cards, view, _events, move), after = hand.moments[index], hand.moments[index + 1]
    assert move is not None
    if any(event.seat == hand.seat for event in after.events):
        return _told(after.events, players)
    if act := {PASS: Act.PASS, DRAW_STOCK: Act.DRAW_STOCK}.get(move):
        return _told([Event(act, hand.seat), *after.events], players)
    return say(move.instruction(view))


def _told(events: Iterable[Event], players: Sequence[Player]) -> str:
    return " ".join(event_line(event, players) for event in events)
