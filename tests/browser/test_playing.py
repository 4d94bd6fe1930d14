"""Whole hands and matches, played through the visible controls on the built site."""

import pytest
from playwright.sync_api import expect

import rummy
from tests.browser.players import (
    Tapper,
    Typist,
    cards_in,
    drag,
    middle_of,
    saved_game,
    set_out,
    wait_for_turn,
)

INSTANT = "?pace=instant"
# Deals in which a hand is soon over, to keep the tests short.
SHORT_HANDS = {"classic": 17, "500": 5, "gin": 19, "conquian": 6, "indian": 10, "romme": 1, "contract": 54}


def test_a_whole_match_with_a_reload_in_mid_hand(page, visit):
    visit(page, "?game=classic&players=3&seed=7&target=500&max_hands=2&pace=instant")
    player = Tapper(page)
    before = player.play(most=3)
    hand = cards_in(page)
    assert before.hand_result is None

    visit(page, page.url)
    assert cards_in(page) == hand
    assert rummy.dumps(saved_game(page)) == rummy.dumps(before)

    while not (game := player.play()).is_over:
        assert sorted(cards_in(page, "#result")) == sorted(
            str(card) for seat in range(3) for card in game.view(seat).hand
        )
        player.make("deal")
    assert len(game.results) == 2
    expect(page.locator("#result-title")).to_contain_text("the match!")
    expect(page.locator("#result tfoot td")).to_have_text([str(score) for score in game.scores])

    player.press(player.button("Play again"))
    expect(page.locator("#hand .card")).to_have_count(7)
    assert saved_game(page).scores == (0, 0, 0)


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_a_hand_by_touch_on_a_phone(new_page, visit, variant):
    page = visit(new_page(phone=True), f"?game={variant}&seed={SHORT_HANDS[variant]}&pace=instant")
    game = Tapper(page, touch=True).play()
    expect(page.locator("#result tfoot td")).to_have_text([str(score) for score in game.scores])


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_a_hand_by_keyboard_alone(page, visit, variant):
    visit(page, f"?game={variant}&seed={SHORT_HANDS[variant]}&pace=instant")
    page.keyboard.press("Tab")
    Typist(page).play()
    expect(page.locator("#result-title")).to_be_focused()


def test_firefox_plays_a_turn(firefox_page, visit):
    page = visit(firefox_page, "?game=classic&seed=7")
    game = Tapper(page).play(most=2)
    assert len(game.hands[0].moves) >= 2
    assert sorted(cards_in(page)) == sorted(map(str, game.view(0).hand))


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_every_move_works_by_dragging(new_page, visit, touch):
    game = rummy.from_position(
        "classic",
        ["2C 7H 8H 9H 5S KD QS", "3C 9C JD"],
        stock="4D 6D AD",
        discard="KC",
        melds=[(1, "2S 3S 4S")],
    )
    page = visit(set_out(new_page(phone=touch), game), INSTANT)
    player = Tapper(page, touch)

    drag(page, player.card("KD"), player.pile(), touch)
    expect(page.locator("#status")).to_contain_text("Draw a card first.")
    drag(page, player.stock(), page.locator("#hand"), touch)
    expect(player.card("4D")).to_be_visible()

    drag(page, player.card("5S"), player.meld(1), touch)
    assert cards_in(page, '[data-meld="1"]') == ["2S", "3S", "4S", "5S"]

    player.select("7H 8H 9H")
    felt = page.locator("#melds").bounding_box()
    drag(page, page.locator('#hand [data-card="8H"]'), (felt["x"] + 30, felt["y"] + 30), touch)
    assert cards_in(page, '[data-meld="2"]') == ["7H", "8H", "9H"]

    assert cards_in(page) == ["QS", "2C", "4D", "KD"]
    x, y = middle_of(player.card("QS"))
    drag(page, player.card("KD"), (x - 10, y), touch)
    assert cards_in(page) == ["KD", "QS", "2C", "4D"]

    drag(page, player.card("QS"), page.locator("#status"), touch)  # a slip that ends short of the pile
    assert len(cards_in(page)) == 4
    drag(page, player.card("QS"), player.pile(), touch)
    wait_for_turn(page)
    visit(page, page.url)
    assert cards_in(page) == ["KD", "2C", "4D"]


def test_targets_refusals_questions_and_undo(page, visit):
    game = rummy.from_position(
        "classic",
        ["7H JK QS KS 2C 3D", "3C 9C JD"],
        stock="4D 6D AD",
        discard="KC",
        melds=[(1, "4H 5H 6H"), (1, "7S 7D 7C")],
        jokers=1,
    )
    visit(set_out(page, game), INSTANT)
    player, status = Tapper(page), page.locator("#status")
    assert not {"3C", "9C", "JD", "4D"} & set(cards_in(page, "body"))

    player.make("draw discard")
    player.make("discard KC")
    expect(status).to_contain_text("You just took the K♣.")
    player.press(player.button("Undo"))
    assert cards_in(page, "#discard") == ["KC"]

    player.make("draw stock")
    expect(player.button("Undo")).to_be_disabled()  # the stock's card has been seen

    player.select("7H")
    expect(page.locator("[data-lit]")).to_have_count(3)  # both melds, and the pile
    player.press(player.button("Lay off"))
    expect(page.locator("dialog .choices button")).to_have_text(
        ["Add to 4♥ 5♥ 6♥", "Add to 7♠ 7♦ 7♣", "Cancel"]
    )
    player.press(player.button("Add to 4♥ 5♥ 6♥"))

    player.select("JK")
    player.press(player.meld(1))
    player.press(player.button("Add to 4♥ 5♥ 6♥ 7♥ · Joker as 8♥"))
    expect(player.meld(1).locator("[data-card]")).to_have_count(5)
    assert cards_in(page, '[data-meld="1"]') == ["4H", "5H", "6H", "7H", "JK"]

    player.make("meld QS KS 2C")
    expect(status).to_contain_text("is not a meld")
    page.keyboard.press("Escape")
    page.keyboard.press("u")
    assert "JK" in cards_in(page)


def test_shortcuts_sorting_and_what_a_screen_reader_hears(page, visit):
    game = rummy.from_position("classic", ["9H 2S 7H 8H 2D", "3C 9C JD"], stock="KD 6D AD", discard="QC")
    visit(set_out(page, game))
    heard = page.locator("#announcer")
    page.keyboard.press("s")
    expect(heard).to_contain_text("You draw the king of diamonds.")
    assert page.evaluate("document.querySelector('#hand [data-card=KD]').style.getPropertyValue('--from')")

    page.keyboard.press("o")
    page.get_by_role("button", name="By rank").click()
    expect(page.locator("#hand .card").nth(1)).to_have_attribute("data-card", "2D")
    for key in ("End", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    assert cards_in(page) == ["2S", "2D", "7H", "8H", "KD", "9H"]

    for key in ("Enter", "d"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="nine of hearts")).to_be_focused()
    expect(heard).to_contain_text("Olive discards the")
    expect(page.locator("#seats")).to_contain_text("Discarded")
    page.keyboard.press("t")
    expect(heard).to_contain_text("Your cards: two of spades, two of diamonds")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard")).to_be_visible()


def test_pass_and_play_covers_each_hand(page, visit):
    visit(page, INSTANT)
    page.get_by_role("button", name="Pass and play").click()
    fields = page.get_by_role("textbox", name="Name")
    expect(fields).to_have_count(2)
    for field, name in zip(fields.all(), ("<b>Bo</b>", "<b>Bo</b>"), strict=True):
        field.fill(name)
    page.get_by_role("button", name="Deal", exact=True).click()
    player = Tapper(page)
    for seat, name in enumerate(("<b>Bo</b>", "<b>Bo</b> 2")):
        expect(page.locator("#status")).to_have_text(f"Pass the device to {name}.")
        assert cards_in(page) == []
        player.press(player.button("Show my cards"))
        assert sorted(cards_in(page)) == sorted(map(str, saved_game(page).view(seat).hand))
        player.make("draw stock")
        player.make(f"discard {cards_in(page)[0]}")
    visit(page, page.url)
    expect(page.locator("#status")).to_have_text("Pass the device to <b>Bo</b>.")
    assert cards_in(page) == []
