"""Conquian at the table: taking, passing or forcing the offered card, and the count to a complete hand."""

from typing import cast

from rummy.cards import Card
from rummy.games.conquian.moves import ConquianAct, Force, Take
from rummy.games.conquian.rules import Conquian, ConquianDetails
from rummy.hand.moves import PASS
from rummy.hand.view import Phase, View
from web.games.conquian.draft import Unfinished, on_table
from web.i18n import _
from web.table.model.controls import Button, GameControls, MoveQuestion, Outcome
from web.table.model.state import TableState, refuse
from web.table.model.wording import listed


def is_offered(state: TableState) -> bool:
    return state.is_my_turn and state.view.phase is Phase.OFFER


def takes(state: TableState) -> list[Take]:
    """The legal takes that use exactly the selected cards, or all of them if none is selected."""
    legal = [move for move in state.view.legal_moves if isinstance(move, Take)]
    return [move for move in legal if not state.cards or _from_hand(move, state.view) == set(state.cards)]


def forces(state: TableState) -> list[Force]:
    """The legal forces of the offered card, or of the selected one in place of a discard."""
    wanted = (None,) if is_offered(state) else state.cards
    return [move for move in state.view.legal_moves if isinstance(move, Force) and (move.card,) == wanted]


def _from_hand(take: Take, view: View) -> set[Card]:
    return {card for group in take.groups for card in group if card in view.hand}


def _as_they_lie(state: TableState, number: int | None) -> Take:
    """Add the offer and the selected cards to one meld, or make a new one, and move nothing else."""
    view, added = state.view, (*state.view.discard[-1:], *state.cards)
    own = {place: meld.cards for place, meld in enumerate(view.melds, 1) if meld.owner == view.seat}
    groups = [cards + added if place == number else cards for place, cards in own.items()]
    return Take((*groups, added) if number is None else tuple(groups))


def _keeps_melds_whole(take: Take, view: View) -> bool:
    own = [set(meld.cards) for meld in view.melds if meld.owner == view.seat]
    return len(take.groups) >= len(own) and all(
        any(meld <= set(group) for group in take.groups) for meld in own
    )


class ConquianControls(GameControls):
    melds_by_side = True

    def __init__(self) -> None:
        self._unfinished = Unfinished()

    def tap_stock(self, state: TableState) -> Outcome:
        if is_offered(state) and ConquianDetails.of(state.view).offer_is_own:
            return refuse(state, _("You turned this card up. Take it, or pass it to your opponent."))
        return PASS

    def take_pile(self, state: TableState, _depth: int) -> Outcome:
        view, ways = state.view, takes(state)
        if not ways:
            if is_offered(state) and not state.cards:
                return refuse(
                    state, _("The {card} fits no meld of yours.").format(card=view.discard[-1].pretty)
                )
            return _as_they_lie(state, None)  # the engine says what is wrong with it
        if state.cards:
            ways = [way for way in ways if _keeps_melds_whole(way, view)] or ways
        if len(ways) == 1:
            return ways[0]
        ways.sort(key=lambda way: (-sum(map(len, way.groups)), len(way.groups)))
        return MoveQuestion(
            _("How will your melds lie?"), [(" / ".join(map(listed, way.groups)), way) for way in ways]
        )

    def tap_felt(self, state: TableState) -> Outcome:
        return self.take_pile(state, 1)

    def tap_meld(self, state: TableState, number: int) -> Outcome:
        if state.view.melds[number - 1].owner == state.view.seat:
            return _as_they_lie(state, number)
        if state.has_drawn and len(state.cards) != 1:
            return refuse(state, _("Select one card to force."))
        return Force(state.cards[0] if state.has_drawn else None, number)

    def drop_pile_on_meld(self, state: TableState, number: int) -> Outcome:
        return self.tap_meld(state, number)

    def rearrange(self, state: TableState) -> Outcome:
        from web.games.conquian.rearranging import ask  # it needs the page, unlike the rest of this module

        return ask(state, self._unfinished)

    def buttons(self, state: TableState) -> list[Button]:
        view, buttons = state.view, []
        if legal := forces(state):
            buttons.append(
                Button("force", _("Force"), lambda _state: Force(legal[0].card), lit=True, key="k")
            )
        if state.has_drawn:
            return [*buttons, self.main_button(state)]
        can_take = bool(takes(state))
        if on_table(view, view.seat):
            buttons.append(Button("rearrange", _("Rearrange"), self.rearrange, key="r"))
        take = Button("take", _("Take"), self.tap_felt, can_take, key="m")
        return [*buttons, take, Button("pass", _("Pass"), lambda _state: PASS, not can_take, key="p")]

    def targets(self, state: TableState) -> set[str]:
        lit = super().targets(state) | {f"meld-{move.on}" for move in forces(state)}
        ways = [sorted(map(sorted, way.groups)) for way in takes(state)]
        for number, meld in enumerate(state.view.melds, 1):
            is_own = meld.owner == state.view.seat
            if is_own and sorted(map(sorted, _as_they_lie(state, number).groups)) in ways:
                lit.add(f"meld-{number}")
        return lit | {"discard"} if ways else lit

    def prompt(self, state: TableState) -> str:
        if is_offered(state):
            return _("Take the {card} into a meld, or pass.").format(card=state.view.discard[-1].pretty)
        last = state.view.history[-1:]
        if last and last[0].act is ConquianAct.FORCE:
            words = _("The {card} was forced on you. Now you must discard.")
            return words.format(card=last[0].cards[0].pretty)
        return super().prompt(state)

    def gauge(self, state: TableState) -> tuple[str, str]:
        return _("On the table"), self.seat_note(state, state.view.seat)

    def seat_note(self, state: TableState, seat: int) -> str:
        return f"{len(on_table(state.view, seat))} / {cast(Conquian, state.rules).complete_hand}"

    def scored_on_table(self, state: TableState, seat: int) -> list[tuple[Card, ...]]:
        return [meld.cards for meld in state.view.melds if meld.owner == seat]

    def pile_name(self, view: View) -> str:
        return _("On offer") if view.phase is Phase.OFFER else super().pile_name(view)


CONTROLS = ConquianControls
