"""The buttons that edit a list of contracts keep it within the rules."""

import pytest

import rummy
from web.games.contract.editors.hand_list import HandList
from web.i18n.option_words import unusual_rules

TWELVE = ",".join(["ss"] * 12)


@pytest.mark.parametrize(
    ("value", "chosen", "button", "expected"),
    [
        ("ss,sr", 0, "add", ("ss,sr,sr", 2)),
        ("ss,sr,rr", 1, "remove", ("ss,rr", 1)),
        ("ss,sr", 1, "remove", ("ss", 0)),
        ("ss,sr,rr", 2, "earlier", ("ss,rr,sr", 1)),
        ("ss,sr,rr", 0, "later", ("sr,ss,rr", 1)),
        ("ss,rr", 1, "more-sets", ("ss,srr", 1)),
        ("sss", 0, "more-sets", ("ssss", 0)),
        ("ss", 0, "more-runs", ("ssr", 0)),
        ("rsr", 0, "fewer-sets", ("rr", 0)),
        ("sr", 0, "fewer-runs", ("s", 0)),
        (TWELVE, 0, "add", None),
        ("ss", 0, "remove", None),
        ("ss,sr", 0, "earlier", None),
        ("ss,sr", 1, "later", None),
        ("ssr", 0, "more-sets", None),
        ("rrr", 0, "more-runs", None),
        ("ss,s", 1, "fewer-sets", None),
        ("ss", 0, "fewer-runs", None),
    ],
)
def test_a_button_changes_the_chosen_hand_or_is_off(value, chosen, button, expected):
    after = HandList.of(value)._replace(chosen=chosen).after(button)
    assert (after and (after.value, after.chosen)) == expected


def test_a_list_of_contracts_is_told_in_words():
    rules = rummy.make_rules("contract", 3, {"contracts": "s,rss,rrr"})
    assert unusual_rules(rules) == ["Contracts: 1 set, 2 sets + 1 run, 3 runs"]
