"""`rummy solve`: the best arrangement of some cards under one game's rules, and a first move with them."""

import argparse

from rummy.cards import Card, format_cards, parse_cards
from rummy.cli import console
from rummy.cli.house_rules import add_game_arguments, chosen_game, flagged_options, game_options
from rummy.cli.text import meld_text, task_text
from rummy.errors import RummyError
from rummy.hand.moves import DRAW_STOCK, LayMeld, LayMelds, Move
from rummy.match.start import TableSetter, from_position
from rummy.rules import Rules
from rummy.rules.registry import VARIANTS, rules_type

MOST_CARDS = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", help=f'up to {MOST_CARDS} cards: "4S 4C 4D 5S 6S"')
    parser.add_argument("--wild", metavar="RANK", help="the wild rank, in a game that has one")
    counting_deadwood = (name for name in VARIANTS if not rules_type(name).melds_on_table)
    add_game_arguments(parser, default=next(counting_deadwood))


def run(args: argparse.Namespace) -> None:
    cards = parse_cards(" ".join(args.cards))
    if len(cards) > MOST_CARDS:
        raise RummyError(f"That is {len(cards)} cards. The limit is {MOST_CARDS}.")
    kind = rules_type(chosen_game(args))
    options = game_options(args)
    counts = [count for count in kind.player_counts if kind.accepts(count, options)] or kind.player_counts
    rules = max((kind(count, options) for count in counts), key=lambda rules: len(rules.pack))
    table = TableSetter(rules)
    table.set_hand(cards)
    if args.wild is not None:
        table.set_wild(args.wild)
    for name in sorted(rules.changed_options().keys() & flagged_options(args)):
        others = {**options, name: None}
        if kind.accepts(rules.players, others) and _terms(kind(rules.players, others)) == _terms(rules):
            console.remark(f"--{name} makes no difference to how cards are arranged.")
    best = rules.arrange(cards, table.wild_rank)
    for meld in best.melds:
        print(f"{'Run' if meld.is_run else 'Set'}: {meld_text(meld)}")
    print(f"Deadwood: {format_cards(best.deadwood) or 'none'}")
    print(f"Points: {best.points}")
    if cards and (needed := _needed(rules)):
        print(f"{needed}: {_first_melds(rules, cards) or 'not with these cards'}")


def _needed(rules: Rules) -> str:
    """What a first move onto the table must be. Empty if any meld will do."""
    if rules.opening:
        return f"Opening of {rules.opening}{', keeping a discard' if rules.cards_to_keep else ''}"
    return task_text(rules, 1)


def _first_melds(rules: Rules, cards: tuple[Card, ...]) -> Move | None:
    """Ask the game itself, as a player who has just drawn the last of these cards."""
    hands = [cards[:-1], *[()] * (rules.players - 1)]
    game = from_position(rules.name, hands, cards[-1:], "", (), 0, None, None, **rules.options)
    game.play(DRAW_STOCK)
    return next((move for move in game.legal_moves() if isinstance(move, LayMeld | LayMelds)), None)


def _terms(rules: Rules) -> object:
    """All that an arrangement depends on."""
    return rules.pack, rules.meld_rules(), [rules.value(card) for card in rules.pack], _needed(rules)
