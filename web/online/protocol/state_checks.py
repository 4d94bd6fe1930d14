"""Checks that a host's state, already of the right shape, also makes sense: a table can draw it safely.

Whether it is *true* is for the audit to say, after the hand.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from rummy import View, parse_move, rules_of
from rummy.cards import RANKS, first_missing
from rummy.cards.melds import Meld
from rummy.hand.results import ScoreLine
from rummy.messages import Message
from web.data.errors import DamagedDataError, blaming, require
from web.data.fields import clean_name
from web.online.protocol.messages import HOST_SEAT, LONGEST_LINE, State

MOST_LINES = 30
"""Of chat in one state."""
MOST_TERMS = 200
"""In the sum of one result."""


def checked_state(state: State) -> State:
    """The state, with every option in its view. Raises `NewerDataError` for a later version's rules."""
    players = state.setup.players
    require(len(state.seats) == players > state.seat, "the wrong number of seats")
    require(state.seats[state.seat] and state.seats[HOST_SEAT], "an empty seat")
    names = [named.name for named in (*state.seats, *state.chat) if named]
    require(all(name and name == clean_name(name) for name in names), "a bad name")
    require(len(state.chat) <= MOST_LINES, "too much chat")
    require(all(len(line.text) <= LONGEST_LINE for line in state.chat), "too long a line")
    require(not state.shuffle or len(state.shuffle.commitments) == players, "the wrong number of shares")
    if state.refusal:
        _check_sentence(state.refusal.message)
        require(len(state.refusal.meanings) <= MOST_TERMS, "too many meanings")
    with blaming("setup"):
        rules = state.setup.rules()
        meanings = state.refusal.meanings if state.refusal else ()
        for text in (*meanings, *(state.offer.claims if state.offer else ())):
            parse_move(text, rules.own_moves)
    if state.view is None:
        return state
    usual = {option.name: option.default for option in rules.known_options}
    view = replace(state.view, options={**usual, **state.view.options})
    shown = (view.variant, view.players, view.options, view.seat)
    require(shown == (state.setup.variant, players, rules.options, state.seat), "a view of another game")
    _check_cards(view)
    _check_seats(view)
    _check_results(view)
    is_offering = state.offer or view.waiting is not None
    require(not is_offering or (view.discard and view.hand_result is None), "an offer of no card")
    return state._replace(view=view)


def _check_cards(view: View) -> None:
    rules = rules_of(view)
    on_table = [card for meld in view.melds for card in meld.cards]
    require(first_missing([*view.hand, *on_table], rules.pack) is None, "more cards than the pack holds")
    require(len(view.hand) <= rules.largest_hand(), "too large a hand")
    require(first_missing(view.owed, rules.pack) is None, "more owed than the pack holds")
    piles = (*view.hand_sizes, view.stock_size, view.discard_size, len(view.discard))
    require(min(piles) >= 0 and max(piles) <= len(rules.pack), "a pile of impossible size")
    require(view.wild_rank in (RANKS if rules.has_wild_rank else (0,)), "a bad wild rank")
    empty = {event.act for event in view.history if not event.cards}
    require(not any("{card" in act.traits.sentence for act in empty), "an event without its cards")
    require(all(len(meld.laid_by) == len(meld.cards) for meld in view.melds), "a meld that nobody laid")
    _check_melds(view.melds)


def _check_melds(melds: Iterable[Meld]) -> None:
    """The pack bounds their cards: a set in any suits can be longer than any run."""
    for meld in melds:
        require(0 < len(meld.cards) == len(meld.ranks), "a meld of impossible size")
        require(not meld.is_run or len(meld.cards) <= len(RANKS), "too long a run")
        require(set(meld.ranks) <= set(RANKS), "a bad rank")


def _check_seats(view: View) -> None:
    seats: set[int | None] = {view.turn, view.leader, *view.out, *[event.seat for event in view.history]}
    seats.update([view.waiting], view.offered_to)
    for meld in view.melds:
        seats.update(meld.laid_by, [-1 if meld.owner is None else meld.owner])
    for line in _lines(view):
        seats.update((line.seat, line.about))
    seats.add(view.hand_result.winner if view.hand_result else None)
    seats.update(view.match_result.winners if view.match_result else ())
    require(seats <= {None, *range(view.players)}, "a seat that does not exist")
    require(all(len(row) == view.players for row in (view.hand_sizes, *view.sheet)), "a row of another size")
    require(view.details.fit(view.players), "details of another table")


def _check_results(view: View) -> None:
    result, match = view.hand_result, view.match_result
    require(view.hand_number == len(view.sheet) + (result is None) > 0, "the wrong number of hands")
    try:
        rules_of(view).hand_size_in(view.hand_number)
    except IndexError:
        raise DamagedDataError("a hand that the match does not have") from None
    require(not match or (result and match.winners and len(match.scores) == view.players), "a bad ending")
    if result:
        require(len(result.points) == len(result.hands) == view.players, "a result of another size")
        _check_sentence(result.message, "name")
        for hand in result.hands:
            cards = [*hand.deadwood, *hand.layoffs, *(card for meld in hand.melds for card in meld.cards)]
            require(first_missing(cards, rules_of(view).pack) is None, "more cards than the pack holds")
            _check_melds(hand.melds)
    require(len(_lines(view)) <= MOST_TERMS, "too long a sum")
    for line in _lines(view):
        _check_sentence(line.label, "name")


def _lines(view: View) -> tuple[ScoreLine, ...]:
    of_hand = view.hand_result.lines if view.hand_result else ()
    return of_hand + (view.match_result.bonuses if view.match_result else ())


def _check_sentence(message: Message, *supplied: str) -> None:
    """A sentence goes through `str.format`, so it may hold only bare placeholders that have a value."""
    known = {*dict(message.values), *supplied}
    rest = re.sub(r"\{([a-z_]+)\}", lambda found: "" if found[1] in known else "{", message.text)
    require("{" not in rest and "}" not in rest, "a bad placeholder")
