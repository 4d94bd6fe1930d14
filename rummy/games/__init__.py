"""A folder for each game: its rules, and whatever it has of its own bots, score pad and lesson."""

from rummy.rules.registry import VARIANTS, make_rules, rules_of, rules_type

__all__ = ["VARIANTS", "make_rules", "rules_of", "rules_type"]
