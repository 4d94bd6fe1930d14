"""Seeded damage to messages, links and saves."""

import json

ODD_VALUES = [None, True, -1, 0, 1, 7, 99, 10**20, 0.5, "", "x", "JK", "{x}", "deal", "\ud800", [], [[]], {}]


def mangled_text(text, dice):
    start = dice.randrange(len(text))
    end = start + dice.choice([0, 1, 1, 5, len(text)])
    return (
        text[:start] + dice.choice(["", "0", "a", '"', "[", "]", ",", "\\", "-", "é", "%", "\0"]) + text[end:]
    )


def mangled_json(text, dice):
    """Still JSON, with one value replaced, removed or doubled."""
    whole = json.loads(text)
    places = []

    def walk(values):
        for index, value in enumerate(values):
            places.append((values, index))
            if isinstance(value, list) and (
                len(value) < 30 or dice.random() < 0.1
            ):  # or histories get it all
                walk(value)

    walk(whole)
    values, index = dice.choice(places)
    values[index : index + 1] = dice.choice([[], [values[index]] * 2, *[[dice.choice(ODD_VALUES)]] * 4])
    return json.dumps(whole)
