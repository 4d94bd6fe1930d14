"""The tracker tells what a seat has seen, and nothing that it has not."""

import rummy
from rummy.coach.tracker import CardPlace, track_cards


def seen(game, cards):
    known = track_cards(game.view(0))
    return [tuple(known[card]) for card in rummy.parse_cards(cards)]


def test_each_card_is_where_the_player_last_saw_it():
    game = rummy.from_position("classic", ["AS 2H KD", "9C 5D JS"], discard="4D", seed=1, turn=1)
    game.play("draw discard")
    game.play("discard JS")
    assert seen(game, "AS 4D JS 9C") == [
        (CardPlace.OWN, 0),
        (CardPlace.HELD, 0),
        (CardPlace.GONE, 0),
        (CardPlace.UNSEEN, 1),
    ]


def test_hidden_cards_make_no_difference():
    games = [rummy.from_position("classic", ["AS 2H", other], discard="4D") for other in ("9C 5D", "KH QH")]
    assert track_cards(games[0].view(0)) == track_cards(games[1].view(0))


def test_a_card_is_unseen_while_its_twin_is():
    game = rummy.from_position("indian", ["AS KD KD", "9C"], discard="4D", wild="7")
    assert seen(game, "AS KD 9C") == [(CardPlace.UNSEEN, 1), (CardPlace.OWN, 0), (CardPlace.UNSEEN, 2)]


def test_a_pile_that_is_turned_over_is_in_play_again():
    game = rummy.from_position("classic", ["AS 2H KD", "9C 5D JS"], stock="3C", discard="4D")
    for move in ("draw stock", "discard KD", "draw stock"):
        game.play(move)
    assert seen(game, "4D KD") == [(CardPlace.HELD, 0), (CardPlace.STOCK, 0)]


def test_only_the_games_own_pack_is_listed():
    assert len(track_cards(rummy.new_game("conquian", seed=1).view(0))) == 40
