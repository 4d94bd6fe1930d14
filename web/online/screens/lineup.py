"""Who plays each seat of an online table, as people come and go."""

from rummy import View
from web.online.protocol.messages import State
from web.session.bot_players import BOT_NAMES
from web.session.session import Player


def players_of(state: State) -> list[Player]:
    """Everyone as the table draws them. A bot's name goes with its seat, so no one's leaving changes it."""
    players = {seat: Player(one.name, one.avatar) for seat, one in enumerate(state.seats) if one}
    own_faces = {seat: [*BOT_NAMES][seat - 1] for seat in range(len(state.seats)) if seat not in players}
    spares = sorted(BOT_NAMES, key=lambda face: face in own_faces.values())
    for seat, own in own_faces.items():
        names, faces = {one.name for one in players.values()}, {one.avatar for one in players.values()}
        name = next(BOT_NAMES[face] for face in (own, *spares) if BOT_NAMES[face] not in names)
        face = next(face for face in (own, *spares) if face not in faces)
        players[seat] = Player(name, face, state.policy.level)
    return [players[seat] for seat in range(len(state.seats))]


class Lineups:
    """Each set of players that this page has seen in a hand, so that the log names who made a move."""

    def __init__(self) -> None:
        self._hand_number = 0
        self._since: list[tuple[int, list[Player]]] = []
        """How many events there had been, and the players from then on."""

    def follow(self, view: View, players: list[Player]) -> None:
        if view.hand_number != self._hand_number:
            self._hand_number, self._since = view.hand_number, [(0, players)]
        elif players != self._since[-1][1]:
            self._since.append((len(view.history), players))

    def at(self, event: int) -> list[Player]:
        return next(players for first, players in reversed(self._since) if first <= event)
