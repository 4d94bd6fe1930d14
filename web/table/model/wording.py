"""Puts the game into sentences: the log, what each player just did, and the whole table for a listener."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rummy.cards import JOKER, RANK_LETTERS, Card
from rummy.cards.melds import Meld
from rummy.hand.events import PILE, Event
from rummy.hand.moves import LayMeld, LayMelds, Layoff, Move, Swap
from rummy.hand.notation import StandIn, WildTwo
from rummy.hand.view import View
from rummy.messages import Message
from web.i18n import _, ngettext, say
from web.session.offers import seat_to_move
from web.session.session import Player

MINUS = "\N{MINUS SIGN}"
TICK = "\N{CHECK MARK}"


class Deed(NamedTuple):
    """What a seat did: in words where there is room, and as a sign and a card where there is none."""

    words: str = ""
    sign: str = ""
    card: Card | None = None


def name_of(player: Player) -> str:
    return player.name or _("You")


def about(message: Message, player: Player | None) -> str:
    """A message of the engine, whose `{name}` is this player's. A player who has given none is spoken to."""
    if player and not player.name:
        message = message.to_the_player()
    return message.render(_, name=name_of(player) if player else "")


def event_line(event: Event, players: Sequence[Player]) -> str:
    return about(event.message, players[event.seat])


def ending_line(view: View, players: Sequence[Player]) -> str:
    result = view.hand_result
    if result is None:
        return ""
    return about(result.message, None if result.winner is None else players[result.winner])


def match_line(view: View, players: Sequence[Player], *, are_partners: bool = False) -> str:
    winners = [players[seat] for seat in view.match_result.winners] if view.match_result else []
    if are_partners:
        first, second = sorted(player.name for player in winners)
        if not first:
            return _("You and {name} win the match!").format(name=second)
        return _("{name} and {partner} win the match!").format(name=first, partner=second)
    if len(winners) != 1:
        return _("The match is shared: {names}").format(names=", ".join(map(name_of, winners)))
    if not winners[0].name:
        return _("You win the match!")
    return _("{name} wins the match!").format(name=winners[0].name)


def turn_line(view: View, players: Sequence[Player]) -> str:
    name = players[seat_to_move(view)].name
    if seat_to_move(view) != view.seat:
        return _("It is {name}'s turn.").format(name=name)
    return _("Your turn, {name}.").format(name=name) if name else _("Your turn.")


def last_deeds(history: Sequence[Event], seat: int) -> list[Deed]:
    """The last two things that a seat did in its latest turn."""
    turn: list[Event] = []
    for event in reversed(history):
        if event.seat == seat and event.act.traits.deed:
            turn.insert(0, event)
        elif event.seat != seat and turn:
            break
    deeds = []
    for act, _seat, cards, _meld in turn[-2:]:
        card = listed(cards[:1]) + ("…" if len(cards) > 1 and act.traits.source is PILE else "")
        words, sign = _(act.traits.deed).format(card=card), act.traits.sign.replace("-", MINUS)
        deeds.append(Deed(words, sign, next(iter(cards), None)))
    return deeds


def dotted(*phrases: str) -> str:
    return " · ".join(filter(None, phrases))


def listed(cards: Iterable[Card]) -> str:
    return " ".join([card.pretty for card in cards])


def number_text(points: int) -> str:
    return str(points).replace("-", MINUS)


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number_text(points)


def sheet_rows(view: View) -> list[tuple[str, tuple[int, ...]]]:
    """Each hand's number and points. Hands whose points are not known are summed up in the next."""
    rows, first = [], 1
    for number, points in enumerate(view.sheet, 1):
        if points:
            rows.append((str(number) if first == number else f"{first}–{number}", points))
            first = number + 1
    return rows


def rank_text(rank: int) -> str:
    return RANK_LETTERS[rank].replace("T", "10")


def stand_in_text(stand_in: StandIn | WildTwo) -> str:
    return rank_text(stand_in.rank) + ("" if stand_in.suit is None else stand_in.suit.symbol)


def stands_for(meld: Meld, place: int) -> str:
    return stand_in_text(StandIn(meld.ranks[place], meld.suit))


def meld_line(meld: Meld) -> str:
    cards = [card.pretty for card in meld.cards]
    for place in meld.wild_places:
        words = _("joker as {card}") if meld.cards[place] is JOKER else _("{wild} as {card}")
        cards[place] = words.format(wild=cards[place], card=stands_for(meld, place))
    return (_("Run: {cards}") if meld.is_run else _("Set: {cards}")).format(cards=", ".join(cards))


def meaning(move: Move, view: View) -> str:
    """What sets one reading of an ambiguous move apart: its meld, and what its wild cards stand for."""
    if isinstance(move, LayMelds):
        return " / ".join(meaning(meld, view) if meld.jokers else listed(meld.cards) for meld in move.melds)
    if isinstance(move, Swap):
        return say(move.instruction(view))
    number = move.meld_grown(view)
    lines = [] if number is None else [_("Add to {cards}").format(cards=listed(view.melds[number - 1].cards))]
    if isinstance(move, LayMeld | Layoff):
        if any(stand_in.suit is not None for stand_in in move.jokers):
            words = _("Joker as {card}") if JOKER in move.cards else _("Wild card as {card}")
            lines.append(words.format(card=" ".join(map(stand_in_text, move.jokers))))
        elif number is None:
            is_set = move.jokers or len({card.rank for card in move.cards if card is not JOKER}) == 1
            lines.append(_("Set: {cards}").format(cards=listed(move.cards)) if is_set else listed(move.cards))
    return " · ".join(lines) or str(move)


def cards_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def points_count(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=number_text(count))


def seat_line(view: View, players: Sequence[Player], seat: int) -> str:
    return (
        f"{name_of(players[seat])}: {cards_count(view.hand_sizes[seat])}, {points_count(view.scores[seat])}"
    )


def stock_line(view: View) -> str:
    return f"{_('Stock')}: {cards_count(view.stock_size)}"


def pile_line(view: View) -> str:
    if not view.discard:
        return _("Discard pile: empty")
    return _("Discard pile: {cards}").format(cards=listed(reversed(view.discard)))


def whole_table(view: View, players: Sequence[Player], hand: Iterable[Card]) -> list[str]:
    """All that a player can see, one line for each thing."""
    lines = [_("Your cards: {cards}").format(cards=listed(hand)), pile_line(view), stock_line(view)]
    if view.wild_rank:
        lines.append(_("Wild: {rank}").format(rank=rank_text(view.wild_rank)))
    lines += [meld_line(meld) for meld in view.melds]
    return lines + [seat_line(view, players, seat) for seat in range(view.players)]
