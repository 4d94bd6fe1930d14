"""The house rules form refuses in its own words: labels and choices, never code names."""

import random
import re

import pytest

from rummy import VARIANTS, SetupError, rules_type
from tests.engine.test_stored_options import option_sets
from web.app.start.rule_words import make_rules


def refusal(variant, players, **options):
    with pytest.raises(SetupError) as caught:
        make_rules(rules_type(variant), players, options)
    return str(caught.value)


def test_a_rule_that_does_not_fit_the_table_is_named_with_both_ways_out():
    assert refusal("classic", 5, hand_size="13", jokers="2", ace="wrap") == (
        "With 5 players, “Cards each” cannot be “13”. Choose 5–10, or change the number of players to 2–4."
    )
    assert refusal("500", 3, partners="yes") == (
        "With 3 players, “Partners” cannot be “Yes”. Choose “No”, or change the number of players to 4."
    )


def test_a_value_that_a_rule_lacks_is_answered_with_the_forms_choices():
    assert (
        refusal("gin", 2, gin_bonus="1e3")
        == "“Gin bonus” takes a whole number from 0 to 999999999999, in digits."
    )
    assert refusal("gin", 2, knock="11") == (
        "“Knock limit” cannot be “11”. Allowed: 0–10, “The first upcard (Oklahoma)”."
    )


def test_no_refusal_of_any_game_has_a_code_name():
    refused = 0
    for variant in VARIANTS:
        kind = rules_type(variant)
        names = "|".join(option.name for option in kind.known_options)
        labels = "|".join(f"“{option.label}”" for option in kind.known_options)
        wrong = [{option.name: "-1"} for option in kind.known_options]
        for players in kind.player_counts:
            for options in [*wrong, *option_sets(kind.known_options, random.Random(1))]:
                if not kind.accepts(players, options):
                    refused += 1
                    words = refusal(variant, players, **options)
                    assert re.search(labels, words)
                    assert not re.search(rf"_|\b({names})\b", re.sub("“.*?”", "", words)), words
    assert refused > 500
