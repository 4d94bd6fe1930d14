"""Marks on the table the cards and places of the move that was made, and of a better one."""

from rummy.hand.moves import DRAW_STOCK, Move
from rummy.hand.view import View
from web.coach.review.hand import MISTAKES
from web.coach.review.session import ReviewSession
from web.platform import dom
from web.table.drawing.scene import Scene


def draw_marks(scene: Scene, review: ReviewSession) -> None:
    clear_marks()
    moment, judged = review.hand.moments[review.step.moment], review.judgement
    if moment.move is None or not review.step.is_own or review.shows_summary:
        return
    if judged and judged.grade in MISTAKES:
        marks = [(moment.move, "mistake"), (judged.choices[0].move, "good")]
    else:
        marks = [(moment.move, "good" if judged else "played")]
    for move, mark in marks:  # What both moves use was no mistake.
        for element in _used_by(move, moment.view, scene):
            element.dataset.mark = mark


def clear_marks() -> None:
    for element in dom.find_all("#table [data-mark]"):
        element.removeAttribute("data-mark")


def _used_by(move: Move, view: View, scene: Scene) -> list[dom.Element]:
    used, cards = [], list(move.cards_played(view))
    for held in scene.hand.order:
        if held.card in cards:
            cards.remove(held.card)
            used.append(scene.hand.cards[held].element)
    if move == DRAW_STOCK:
        used.append(scene.piles.stock[".card"].element)
    if depth := move.pile_depth(view):
        used.append(scene.piles.cards[-depth][1].element)
    return used
