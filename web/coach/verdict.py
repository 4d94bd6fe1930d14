"""Answers a move that a player has tried: how good it is, and how the expert ranks the others."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy.bots import Choice, Thinking, rank
from rummy.coach.judging import Grade, judge_move
from rummy.hand.moves import Move
from rummy.hand.view import View
from web.coach.ranking import cost_words, ranking_list
from web.i18n import N_, _, say
from web.platform import dom
from web.widgets import notices

TITLES = {
    Grade.BEST: N_("The best move!"),
    Grade.GOOD: N_("A good move"),
    Grade.SLIP: N_("A slip"),
    Grade.BLUNDER: N_("A blunder"),
    None: N_("The coach cannot weigh this move"),
}


class Verdict(NamedTuple):
    view: View
    """Before the move."""
    played: Move
    choices: Sequence[Choice]
    grade: Grade | None
    cost: float
    answers: Sequence[Move]
    """A puzzle's own, which overrule the expert."""
    note: str

    @property
    def is_right(self) -> bool:
        if self.answers:
            return is_among(self.played, self.answers, self.view)
        return self.grade in (Grade.BEST, Grade.GOOD)


def is_among(move: Move, moves: Sequence[Move], view: View) -> bool:
    """Moves that read alike count as one, such as a joker at either end of a run."""
    essence, words = move.essence(view), move.instruction(view)
    alike = (other for other in moves if type(other) is type(move))
    return any(other.essence(view) == essence or other.instruction(view) == words for other in alike)


def verdict_on(
    view: View, played: Move, after: View, answers: Sequence[Move] = (), note: str = ""
) -> Thinking[Verdict]:
    is_foul = played not in view.legal_moves and view.seat in after.out  # The expert never weighs one.
    judged = None if is_foul else (yield from judge_move(view, played))
    if judged is None:
        choices = yield from rank(view)
        return Verdict(view, played, choices, Grade.BLUNDER if is_foul else None, 0.0, answers, note)
    listed = judged.made.move if judged.made else played
    return Verdict(view, listed, judged.choices, judged.grade, judged.cost, answers, note)


def show_verdict(verdict: Verdict) -> dom.Element:
    title, line = _words(verdict)
    panel = dom.clone("verdict-panel", title=title, line=line, note=verdict.note)
    panel.toggleAttribute("data-right", verdict.is_right)
    dom.find(".icon", panel).dataset.icon = "check" if verdict.is_right else "warning"
    dom.find(".scrolls", panel).append(ranking_list(verdict.view, verdict.choices, verdict.played))
    dom.find("#table-panel").replaceChildren(panel)
    best = verdict.choices[0]
    notices.announce(f"{title} {line} {verdict.note or say(best.reason)}")
    return panel


def clear_verdict() -> None:
    if panel := dom.find("#verdict"):
        panel.remove()


def _words(verdict: Verdict) -> tuple[str, str]:
    if verdict.answers:
        answer = say(verdict.answers[0].instruction(verdict.view))
        if verdict.is_right:
            return _("That is the answer!"), ""
        return _("Not the answer"), _("The answer: {move}").format(move=answer)
    is_costly = verdict.cost and not verdict.is_right
    return _(TITLES[verdict.grade]), cost_words(verdict.cost) if is_costly else ""
