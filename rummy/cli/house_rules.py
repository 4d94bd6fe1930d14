"""The flags that choose a game and its options, for every command that needs them."""

import argparse

from rummy.cli import console
from rummy.rules import Rules
from rummy.rules.presets import all_presets, read_preset
from rummy.rules.registry import VARIANTS, rules_type

_PREFIX = "option "


def add_game_arguments(parser: argparse.ArgumentParser, default: str = VARIANTS[0]) -> None:
    """Add `--game`, `--preset`, and a flag for each option of any game: `--stock_out block`."""
    parser.add_argument("--game", help=f"{', '.join(VARIANTS)} (default: {default})")
    parser.add_argument("--preset", help=f"a game with some house rules: {', '.join(all_presets())}")
    parser.set_defaults(usual_game=default)
    games_with: dict[str, list[str]] = {}
    for variant in VARIANTS:
        for option in rules_type(variant).known_options:
            games_with.setdefault(option.name, []).append(variant)
    group = parser.add_argument_group("house rules", "Each takes the values that docs/rules.md lists.")
    for name, variants in games_with.items():
        flags = dict.fromkeys([f"--{name}", f"--{name.replace('_', '-')}"])
        group.add_argument(*flags, dest=_PREFIX + name, metavar="V", help=", ".join(variants))


def chosen_game(args: argparse.Namespace) -> str:
    if args.preset is not None:
        return read_preset(args.preset, args.game).variant
    return str(args.usual_game if args.game is None else args.game)


def game_options(args: argparse.Namespace) -> dict[str, str]:
    """The preset's options under those of the flags, for `new_game` to check."""
    preset = {} if args.preset is None else read_preset(args.preset, args.game).options
    return {name: str(value) for name, value in preset.items()} | flagged_options(args)


def flagged_options(args: argparse.Namespace) -> dict[str, str]:
    given = {name: value for name, value in vars(args).items() if value is not None}
    return {name.removeprefix(_PREFIX): value for name, value in given.items() if name.startswith(_PREFIX)}


def warn(rules: Rules) -> None:
    for warning in rules.warnings():
        console.remark(warning.render())
