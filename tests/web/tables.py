"""A position as the table holds it, and short ways to select cards and to read the hand and the buttons."""

import rummy
from rummy.cards import format_cards, parse_cards
from web.table.model import state as actions


def table(variant, hand, *moves, order="suit", **position):
    others = position.pop("others", ["AC 3C"])
    game = rummy.from_position(variant, [hand, *others], **position)
    for move in moves:
        game.play(move)
    return game, actions.sit_down(game.rules, game.view(0), order)


def picked(state, names):
    """Of twins, a loose one is picked."""
    loose = actions.select(state, state.groups[-1])
    return actions.select(state, actions.find(loose, [parse_cards(names)])[0])


def shown(state):
    return " / ".join(format_cards(each.card for each in group) for group in state.groups)


def names(buttons):
    return [button.name + "!" * button.lit for button in buttons]
