"""Draws what a review adds to the table: the summary, the moves, the coach's comment and the buttons."""

from collections import Counter

from rummy.coach.judging import Grade, accuracy
from web.coach.review import wording
from web.coach.review.hand import MISTAKES
from web.coach.review.other_hands import other_hands
from web.coach.review.session import ReviewSession
from web.i18n import _, language, say
from web.platform import dom
from web.platform.cached_element import CachedElement
from web.table.model.wording import ending_line, name_of


class Panels:
    def __init__(self, review: ReviewSession) -> None:
        self._review = review
        self.root, self._tools = CachedElement(dom.clone("review")), CachedElement(dom.clone("review-tools"))
        self._rows: list[CachedElement] = []
        dom.find("#table-panel").append(self.root.element)
        dom.find("#table-tools").prepend(self._tools.element)

    def draw(self) -> None:
        review, root = self._review, self.root
        if root.differs("hand", (review.hand, language())):
            self._set_out()
        root.flag("data-summary", review.shows_summary)
        for action, is_on in (("summary", review.shows_summary), ("hands", review.shows_all_hands)):
            self._tools[f"[data-action=review-{action}]"].attribute("aria-pressed", str(is_on).lower())
        self._draw_summary()
        self._draw_comment()
        self._draw_buttons()
        self._draw_other_hands()
        self._draw_list()

    def _set_out(self) -> None:
        review, hand = self._review, self._review.hand
        hands = [_("Hand {number}").format(number=n) for n in range(1, len(review.game.results) + 1)]
        self._fill("hand", hands, hand.number - 1)
        self._fill("seat", [name_of(player) for player in review.players], hand.seat)
        self.root[".review-ending"].text(ending_line(hand.views[-1], review.players))
        self._rows, listing = [], self.root[".review-moves ol"].element
        listing.replaceChildren()
        for place, step in enumerate(hand.steps):
            line = wording.step_line(hand, place, review.players)
            row = dom.clone("review-move", number=str(place or ""), line=line)
            row.toggleAttribute("data-own", step.is_own)
            listing.append(row)
            self._rows.append(CachedElement(row.firstElementChild))
            self._rows[-1].attribute("value", str(place))

    def _fill(self, name: str, labels: list[str], chosen: int) -> None:
        menu = self.root[f"[name={name}]"].element
        menu.replaceChildren()
        dom.add_options(menu, enumerate(labels))
        menu.selectedIndex, menu.hidden = chosen, len(labels) < 2

    def _draw_summary(self) -> None:
        hand, root = self._review.hand, self.root
        figure = accuracy(hand.judgements.values()) if hand.is_judged else None
        unknown = "–" if hand.is_judged else "…"
        root[".review-accuracy dd"].text(
            unknown if figure is None else _("{percent}%").format(percent=figure)
        )
        root[".review-accuracy"].style("--share", f"{figure or 0}%")
        grades = Counter(judged.grade for judged in hand.judgements.values())
        grades[Grade.GOOD] += grades.pop(Grade.BEST, 0)
        for grade in (Grade.GOOD, *MISTAKES):
            root[f".review-figures [data-grade={grade}] dd"].text(str(grades[grade]))
        root["progress"].show(hand.luck is None)
        root["progress"].attribute("value", str(hand.looked_at / (len(hand.decisions) + 1)))
        root[".review-play"].text(wording.play_line(hand))
        lines = [say(line) for line in hand.luck.lines()] if hand.luck else []
        root[".review-luck"].show(lines)
        root[".review-luck span"].text(" ".join(lines))

    def _draw_comment(self) -> None:
        review, card = self._review, self.root[".review-comment"]
        judged = review.judgement
        words = wording.comment(review.hand, review.place, review.players, shows_all=review.shows_all_hands)
        card.attribute("data-grade", judged.grade if judged else None)
        for slot, text in words._asdict().items():
            card[f"[data-slot={slot}]"].text(text)
        card["[data-action=review-ranking]"].show(judged)
        card["[data-action=review-try]"].show(judged and judged.grade in MISTAKES)
        if card.differs("place", review.place):
            card[".scrolls"].element.scrollTop = 0

    def _draw_buttons(self) -> None:
        review, bar = self._review, self.root[".review-bar"]
        has_no_more = review.hand.is_judged and review.next_mistake is None
        for selector, is_on in (
            ("[value='-1']", review.place > 0),
            ("[value='1']", not review.is_at_end),
            ("[data-action=review-play-on]", not review.is_at_end),
            (
                "[data-action=review-mistake]",
                not review.shows_summary if has_no_more else review.next_mistake,
            ),
        ):
            bar[selector].attribute("aria-disabled", None if is_on else "true")
        if review.shows_summary:
            label = _("No mistakes") if has_no_more else _("First mistake")
        else:
            label = _("Summary") if has_no_more else _("Next mistake")
        bar["[data-action=review-mistake]"].text(label)

    def _draw_other_hands(self) -> None:
        review, hands = self._review, self.root[".review-hands"]
        is_shown = review.shows_all_hands and not review.shows_summary
        hands.show(is_shown)
        if is_shown and hands.differs("moment", (review.hand, review.step.moment, language())):
            hands.element.replaceChildren(*other_hands(review))

    def _draw_list(self) -> None:
        review = self._review
        for place, judged in review.hand.judgements.items():
            if (row := self._rows[place]).differs("judged", True):
                row.attribute("data-grade", judged.grade)
                row.attribute("tabindex", "0" if judged.grade in MISTAKES else "-1")
                row[".review-grade"].text(_(wording.GRADES[judged.grade]))
        moves = self.root[".review-moves"]
        if moves.differs("place", (self._rows[review.place], review.shows_summary)):
            if earlier := dom.find("[aria-current]", moves.element):
                earlier.removeAttribute("aria-current")
            self._rows[review.place].element.setAttribute("aria-current", "step")
            if not review.shows_summary:
                _scroll_to(self._rows[review.place].element, moves["div"].element)


def _scroll_to(row: dom.Element, frame: dom.Element) -> None:
    """`scrollIntoView` would also scroll the page around an embedded table."""
    top, height, room = row.offsetTop, row.offsetHeight, frame.clientHeight
    frame.scrollTop = min(max(frame.scrollTop, top + 2 * height - room), top - height)
