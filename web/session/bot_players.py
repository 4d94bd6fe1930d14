"""Gives the computer's players their names and faces."""

from collections.abc import Sequence
from dataclasses import replace

from web.i18n import N_
from web.session.session import Player

BOT_NAMES = {
    "owl": "Olive",
    "bear": "Bruno",
    "cat": "Cleo",
    "frog": "Felix",
    "rabbit": "Rosa",
    "lion": "Leo",
    "panda": "Priya",
    "fox": "Max",
}
LEVEL_NAMES = {"beginner": N_("Beginner"), "casual": N_("Casual"), "expert": N_("Expert")}


def bots(count: int, level: str, others: Sequence[Player] = ()) -> list[Player]:
    """Bots whose faces differ from those already at the table, and their names too where they can."""
    faces, names = {player.avatar for player in others}, {player.name for player in others}
    free = sorted(
        (face for face in BOT_NAMES if face not in faces), key=lambda face: BOT_NAMES[face] in names
    )
    return [Player(BOT_NAMES[face], face, level) for face in free[:count]]


def with_person(players: Sequence[Player], person: Player) -> tuple[Player, ...]:
    """A table of bots and one person, who has a new name or face. A bot with that face gets the old one."""
    old_face = next(player.avatar for player in players if player.level is None)
    swapped = [replace(bot, avatar=old_face) if bot.avatar == person.avatar else bot for bot in players]
    return tuple(person if player.level is None else player for player in swapped)
