"""Who sits where in a game by link: people, the browsers that hold their seats, and bots."""

import os
from collections.abc import Sequence

from rummy import RummyError
from web.art import AVATARS
from web.data.errors import NewerDataError, require
from web.data.fields import distinct_name
from web.i18n import N_, _
from web.session import bot_players
from web.session.session import Player
from web.sharing.fields import LARGEST_COUNT
from web.sharing.turns import LinkSeat

PEOPLE = range(2, 7)

NO_NAME = N_("Enter a name.")
NAME_TAKEN = N_("Someone in this game is called {name} already. Choose another name.")

Seats = tuple[LinkSeat, ...]


def first_seats(starter: Player, people: int, bots: int, level: str) -> Seats:
    """The one who starts the game, the free seats, then the bots."""
    first = sat_down((), starter)
    others = bot_players.bots(len(AVATARS), level, [starter])
    chosen = [bot for bot in others if bot.name.casefold() != starter.name.casefold()][:bots]
    return (first, *[LinkSeat()] * (people - 1), *[LinkSeat(bot.name, bot.avatar, level) for bot in chosen])


def sat_down(seats: Sequence[LinkSeat], person: Player) -> LinkSeat:
    """A free seat once this person has taken it, in this browser."""
    if not person.name:
        raise RummyError(NO_NAME)
    if distinct_name(person.name, [seat.name for seat in seats]) != person.name:
        raise RummyError(NAME_TAKEN, name=person.name)
    return LinkSeat(person.name, free_face(seats, person.avatar), mark=_new_mark())


def taken_over(seat: LinkSeat) -> LinkSeat:
    return seat._replace(mark=_new_mark(), takeovers=min(seat.takeovers + 1, LARGEST_COUNT))


def free_face(seats: Sequence[LinkSeat], wanted: str) -> str:
    taken = {seat.avatar for seat in seats}
    return next(face for face in (wanted, *AVATARS) if face not in taken)


def players_of(seats: Sequence[LinkSeat]) -> list[Player]:
    return [
        Player(seat.name or _("Player {number}").format(number=number), seat.avatar, seat.level)
        for number, seat in enumerate(seats, 1)
    ]


def check(seats: Sequence[LinkSeat]) -> None:
    taken = [seat for seat in seats if seat != LinkSeat()]
    require(sum(seat.is_person for seat in seats) in PEOPLE, "too few or too many people")
    require(all(seat.name and seat.is_person == bool(seat.mark) for seat in taken), "a seat half taken")
    require(len({seat.name.casefold() for seat in taken}) == len(taken), "a name twice")
    require(len({seat.avatar for seat in taken}) == len(taken), "a face twice")
    if any(seat.avatar not in AVATARS for seat in taken):
        raise NewerDataError


def _new_mark() -> str:
    return os.urandom(3).hex()
