"""Words for the state of an online table."""

from collections.abc import Sequence

from rummy import VARIANTS, rules_type
from web.i18n import N_, _
from web.online.net.servers import PUBLIC_SIGNAL, Servers
from web.online.protocol.messages import ChatLine, Farewell, Presence, State
from web.session.offers import seat_to_move

PHRASES = {
    "hello": N_("Hello!"),
    "luck": N_("Good luck!"),
    "nice": N_("Well played!"),
    "oops": N_("Oops!"),
    "moment": N_("One moment, please."),
    "thanks": N_("Thanks for the game!"),
}
REACTIONS = {"like": "👍", "laugh": "😄", "wow": "😮", "think": "🤔", "sad": "😢", "party": "🎉"}

FAREWELLS = {
    Farewell.FULL: N_("This table is full."),
    Farewell.DECLINED: N_("The host did not let you in."),
    Farewell.REMOVED: N_("The host has removed you from the table."),
    Farewell.CLOSED: N_("The host has closed the table."),
    Farewell.ELSEWHERE: N_("Your seat is now open in another tab."),
    Farewell.BAD_DATA: N_("The connection carried bad data, and was closed."),
    Farewell.OLDER: N_("The host has an older version of Rummy. Ask them to reload the page."),
    Farewell.NEWER: N_("The host has a newer version of Rummy. Reload the page to update."),
}
PRESENCES = {Presence.AWAY: N_("Away"), Presence.COVERED: N_("Bot stands in")}
SEAT_KEPT = N_("The connection to the host is lost. Your seat is kept.")
ABANDONED = N_("Deals that the host abandoned, or never proved: {count}")


def line_text(line: ChatLine, *, allows_chat: bool) -> str:
    """Empty for a line that this player is not to see."""
    if line.is_phrase:
        return _(PHRASES[line.text]) if line.text in PHRASES else REACTIONS.get(line.text, "")
    return line.text if allows_chat else ""


def waiting_line(state: State) -> str | None:
    """Who or what holds the game up, when it is not simply somebody's turn."""
    view = state.view
    people = [one for one in state.seats if one and one.presence is not Presence.COVERED]
    if view and view.hand_result is None:
        to_move = state.seats[seat_to_move(view)]
        awaited = [one for one in people if one is to_move and one.presence is Presence.AWAY]
    elif state.shuffle:
        awaited = [one for one in people if one.presence is Presence.AWAY]
    else:
        awaited = [one for one in people if not one.ready] if state.me.ready else []
    if awaited:
        return _("Waiting for {names}…").format(names=", ".join(one.name for one in awaited))
    return _("Shuffling together…") if state.shuffle else None


def inviting(host: str, variant: str) -> str:
    """A link may name a game that this version lacks. The host then says which side must update."""
    game = _(rules_type(variant).title) if variant in VARIANTS else "Rummy"
    if host in ("", _("Host")):
        return _("You are invited to play {game}.").format(game=game)
    return _("{name} invites you to play {game}.").format(name=host, game=game)


def privacy(servers: Servers) -> str:
    """Who sees the player's address, with no host's name."""
    if not (servers.signal or servers.stun or servers.turn):
        return who_sees([])
    if servers.signal == PUBLIC_SIGNAL:
        return _("The other players, and a public server that introduces you, see your internet address.")
    return _("The other players, and a server that introduces you, see your internet address.")


def who_sees(hosts: Sequence[str]) -> str:
    if not hosts:
        return _("No server is used. Only the other players see your internet address.")
    return _("The other players and {hosts} will see your internet address.").format(hosts=", ".join(hosts))
