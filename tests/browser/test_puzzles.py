"""Puzzles: the player's own mistakes, the day's, and an author's in another page."""

from playwright.sync_api import expect

from rummy.coach.puzzles import bank, daily
from tests.browser.company import button
from tests.browser.players import FILL, Tapper, cards_in, set_out
from tests.browser.test_daily import CLOCK, set_clock
from tests.browser.test_embed import blog, start  # noqa: F401 (a fixture)
from tests.browser.test_layout import problems_on_each_screen
from tests.browser.test_review import judged, thrown_away_gin
from web.data.puzzles_tried import PuzzlesTried, TriedStore

FIRST_NOON = "2026-12-30T12:00"
"""Today's puzzle is left out of the others, so a test that expects one of those fixes the date."""
HAS_VERDICT = "() => Object.keys(localStorage).some(key => key.startsWith('rummy.history.judged.'))"


def all_tried_but(puzzle):
    return TriedStore.encode(
        PuzzlesTried({each.key: True for each in bank(puzzle.variant) if each != puzzle})
    )


def test_a_mistake_is_reviewed_retried_and_later_served_as_a_puzzle(new_page, visit, axe):
    page = set_out(new_page(phone=True), thrown_away_gin())
    page.add_init_script(CLOCK)
    set_clock(visit(page, "?pace=instant"), FIRST_NOON)
    verdict, phone = page.locator("#verdict"), page.viewport_size
    button(page, "Review").click()
    judged(page)
    button(page, "First mistake").click()
    button(page, "Try again").click()
    expect(page.locator("#status")).to_contain_text("Find the best move.")
    hand = sorted(cards_in(page))
    Tapper(page).make("discard 7H")
    expect(verdict).to_contain_text("A blunder")
    page.wait_for_function(HAS_VERDICT)

    visit(page)
    button(page, "Menu").click()
    button(page, "Your record").click()
    page.check("[name=tab][value=accuracy]")
    expect(page.locator(".history-commonest")).to_contain_text("Playing on when it was time to stop")
    expect(page.locator(".history-rates")).to_contain_text("You undercut a knock")
    assert axe(page) == []
    page.keyboard.press("Escape")
    button(page, "Menu").click()
    page.click("dialog [data-action=today]")
    page.click("[value=more]")
    expect(page.locator("#game-goal")).to_contain_text("From your own game")
    assert sorted(cards_in(page)) == hand
    Tapper(page).make("discard QS")
    expect(verdict.locator("[data-played]")).to_contain_text("Discard the Q♠.")
    expect(verdict.locator("li").first).to_contain_text("Knock with the K♦.")
    assert (axe(page), problems_on_each_screen(page)) == ([], {})
    page.set_viewport_size(phone)
    button(page, "Try again").click()
    Tapper(page).make("knock KD")
    expect(verdict).to_contain_text("The best move!")

    button(page, "Next puzzle").click()
    expect(page.locator("#game-goal")).to_contain_text("Puzzle ·")
    game = bank("gin")[-1].game()
    assert sorted(cards_in(page)) == sorted(map(str, game.view(game.turn).hand))
    page.go_back()
    expect(page.locator("#result-title")).to_have_text("Olive knocks and wins.")


def test_the_first_answer_to_the_days_puzzle_counts_and_ticks_the_start_screen(new_page, visit):
    days = {f"2027-01-{number:02}": daily(f"2027-01-{number:02}") for number in range(1, 32)}
    of_gin = {date: bank(game)[index] for date, (game, index) in days.items() if game == "gin"}
    date, puzzle = next(pair for pair in of_gin.items() if pair[1].obvious.verb != "knock")
    page = new_page(timezone_id="UTC")
    page.add_init_script(CLOCK)
    set_clock(visit(page, "?pace=instant"), f"{date}T12:00Z")
    button(page, "Puzzles").click()
    page.click("[value=puzzle]")
    expect(page.locator("#game-goal")).to_contain_text("Puzzle of the day")
    Tapper(page).make(puzzle.obvious)
    expect(page.locator("#verdict")).to_contain_text("Not the answer")
    expect(page.locator("#verdict")).to_contain_text(f"Played out on {puzzle.deals} deals")
    button(page, "Try again").click()
    Tapper(page).make(puzzle.best)
    expect(page.locator("#verdict")).to_contain_text("That is the answer!")
    button(page, "Leave").click()
    page.click("[data-action=today]:has(.tick:visible)")
    expect(page.locator("[value=puzzle]")).to_contain_text("Answered")
    expect(page.locator("dialog dd").first).to_have_text("1 day")


def test_an_embedded_puzzle_gives_the_authors_answer_and_tells_the_page(page, blog):  # noqa: F811
    cards = 'game="gin" hand="4S 5S 6S 9H 9D 9C JH QH 2C 7D" drawn="8D" discard="KS" pace="instant"'
    blog(page, f'<rummy-table {cards} answer="2C" note="Keep &lt;b&gt;both&lt;/b&gt; pairs."></rummy-table>')
    page.evaluate("addEventListener('rummy-answer', event => heard.push(event.detail))")
    table = start(page.locator("rummy-table"))
    for card, words in (("QH", "The answer: Discard the 2♣."), ("2C", "That is the answer!")):
        table.locator(f"#hand [data-card='{card}']").click()
        table.locator("#discard").click()
        expect(table.locator("#verdict")).to_contain_text(words)
        expect(table.locator(".verdict-note")).to_have_text("Keep <b>both</b> pairs.")
        table.get_by_role("button", name="Try again").click()
    page.wait_for_function("heard.length === 2")
    common = {"type": "rummy-answer", "version": 1, "game": "gin", "seat": 0}
    assert page.evaluate("heard") == [
        common | {"move": "discard QH", "correct": False},
        common | {"move": "discard 2C", "correct": True},
    ]


def test_a_draw_shows_no_new_card_and_a_joker_at_either_end_of_its_run_is_the_answer(page, visit):
    page.add_init_script(CLOCK)
    set_clock(visit(page, "?pace=instant"), FIRST_NOON)
    for variant, move, words in (
        ("indian", "draw stock", "Not the answer"),
        ("contract", "layoff JK on 2", "That is the answer!"),
    ):
        page.check(f"[name=game][value={variant}]")
        page.evaluate(FILL, {"rummy.puzzles.tried": all_tried_but(bank(variant)[16])})
        button(page, "Puzzles").click()
        page.click("[value=more]")
        expect(page.locator("#status")).to_contain_text("Find the best move.")
        hand = cards_in(page)
        Tapper(page).make(move)
        expect(page.locator("#verdict-title")).to_have_text(words)
        assert set(cards_in(page)) <= set(hand) and len(cards_in(page)) <= len(hand)
        button(page, "Leave").click()
