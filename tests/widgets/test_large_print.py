"""The sentence and the cards are in view together, at every size of text."""

import pytest

from oldmaid_qt.engine import ONLOOKER
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import plain
from oldmaid_qt.options.senses import TEXT_SIZES
from oldmaid_qt.presenter.state import State
from tests.widgets.accessible import name_of
from tests.widgets.clipping import assert_nothing_is_clipped
from tests.widgets.ink import lift_text

WINDOWS = [(800, 600), (1366, 768)]
EIGHT_CARDS = "--deal 5 --players 2"
EIGHT_PLAYERS = "--deal 8 --players 8 --people 2"
ARABIC = "دَوْرُك. مَعَ نُورَا أَرْبَعُ أَوْرَاقٍ. هَيَّا نَخْتَرْ وَاحِدَةً."
JAPANESE = "きみの ばんだよ。コンの 4まいから 1まい ひいてね。"
ENGLISH = "Rose takes a card from Walt and puts down a pair of fives."

in_each_window = pytest.mark.parametrize("size", WINDOWS, ids=str)


def each_size(session):
    for text_size in sorted({101, *TEXT_SIZES}):
        session.set(text_size=text_size)
        yield text_size


def assert_in_view(session, *widgets):
    screen = session.screen
    assert not screen.verticalScrollBar().isVisible(), screen.look.zoom
    in_view = screen.sheet.visibleRegion().boundingRect()
    for widget in widgets:
        assert widget.isVisible(), (screen.look.zoom, widget)
        assert in_view.contains(widget.geometry()), (screen.look.zoom, widget)


def show_caption(session, text):
    screen = session.screen
    words = plain(text)(screen.look.language)
    screen.follow(screen.showing._replace(caption=words, caption_aloud=words))
    session.settle()


def show_scene(session, **changes):
    screen = session.screen
    game = screen.game._replace(scene=screen.scene._replace(**changes))
    screen.follow(screen.showing._replace(game=game))
    session.settle()


def pages_of(caption):
    return ["".join(line.text for line in page).strip() for page in caption.pages.pages]


def open_hands(session):
    session.start(session.setup._replace(open_hands=True))
    return session.screen.tableau.open_hands


@in_each_window
@pytest.mark.parametrize("table", [EIGHT_CARDS, "--deal 4711", "--deal 8 --players 8"])
def test_the_sentence_the_fan_and_a_hand_no_smaller_are_in_view_together(play, size, table):
    session = play(table, size=size)
    screen, usual = session.screen, session.screen.hand.tile
    assert table != EIGHT_CARDS or screen.hand.count == 8
    for text_size in each_size(session):
        assert_in_view(session, screen.caption, screen.fan, screen.hand, session.button("Menu"))
        assert_nothing_is_clipped(session, text_size)
        assert screen.hand.tile.expandedTo(usual) == screen.hand.tile, text_size
        assert screen.caption.pages.font.pixelSize() >= 17 * text_size / 100


@pytest.mark.slowest
@pytest.mark.parametrize("size", [*WINDOWS, (1920, 1080), (800, 1280)], ids=str)
@pytest.mark.parametrize("table", ["--deal 5 --players 2", "--deal 4711", "little"])
def test_a_larger_size_makes_no_card_smaller_and_no_button_changes_sides(play, stage, size, table):
    session = stage(size=size) if table == "little" else play(table, size=size)
    session.set(pace="step")
    for moment, _ in zip(range(8), session.until(lambda: session.over), strict=False):
        screen, areas, sides = session.screen, {}, {}
        for text_size in (100, *each_size(session)):
            session.set(text_size=text_size)
            for row in (row for row in (screen.fan, screen.hand) if row.count and row.isVisible()):
                card = row.card_rect(0)
                area = card.width() * card.height()
                assert area >= areas.get(row, 0), (moment, text_size, name_of(row))
                areas[row] = area
            for button in filter(session.words_on, screen.controls):
                center = button.geometry().center()
                side = round(2 * center.x() / size[0]), center.y() < screen.caption.height()
                assert sides.setdefault(button, side) == side, (text_size, button.text())
        session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)


@pytest.mark.parametrize(
    "code", ["en", *(pytest.param(c, marks=pytest.mark.slowest) for c in catalogs.available()[1:])]
)
def test_the_call_to_pick_is_one_page_in_every_language(play, code):
    session = play(f"--deal 4711 --lang {code}")
    for size in WINDOWS:
        session.resize(*size)
        for text_size in each_size(session):
            assert session.screen.caption.page_count == 1, (size, text_size)


@pytest.mark.slowest
@in_each_window
@pytest.mark.parametrize("text_size", [125, 300])
def test_nothing_scrolls_or_jumps_in_a_whole_game(play, size, text_size):
    session = play(f"--deal 4711 --text-size {text_size}", size=size)
    session.set(pace="step")
    screen, rows = session.screen, set()
    sides, has_room = screen.tableau.sides, text_size == 125
    giver, taker = (screen.players,) * 2 if has_room else (sides.giver, sides.taker)
    for _ in session.until(lambda: session.over):
        assert_in_view(session, screen.caption, screen.fan, giver)
        assert_nothing_is_clipped(session, session.caption)
        rows.add((screen.caption.height(), screen.fan.geometry().center().y()))
        if session.state is State.BETWEEN_MOVES:
            assert_in_view(session, session.button("Go On"))
            assert screen.view.taker is None or taker.isVisible()
        if screen.game.can_skip:
            assert_in_view(session, session.button("Skip to End"))
        session.key("Return")
    heights, middles = zip(*rows, strict=True)
    assert len(set(heights)) == 1
    assert max(middles) - min(middles) <= 1  # By rounding.


@pytest.mark.parametrize("text", [ENGLISH, ARABIC, JAPANESE, "W" * 40 + "."])
def test_a_long_text_is_paged_and_loses_nothing(play, text):
    session = play("--deal 4711 --text-size 300")
    caption, whole = session.screen.caption, " ".join([text] * 3)
    show_caption(session, whole)
    assert name_of(caption) == whole
    assert caption.page_count > 1
    painted = ""
    for _ in range(caption.page_count):
        assert_nothing_is_clipped(session, caption.page)
        painted += "".join(ink.text for ink in lift_text(caption)[1])
        session.key("PgDown")
    assert (painted.replace(" ", ""), caption.page) == (whole.replace(" ", ""), 0)


def test_pages_break_between_languages_and_then_between_sentences(play):
    session = play("--deal 4711 --text-size 300")
    show_caption(
        session,
        "Hello.\nYour turn. Rose has four cards. Walt has put down his fours and his nines.",
    )
    assert pages_of(session.screen.caption) == [
        "Hello.",
        "Your turn. Rose has four cards.",
        "Walt has put down his fours and his nines.",
    ]
    show_caption(session, f"{JAPANESE[:9]} {JAPANESE[9:]}\n{ARABIC}")
    assert [page[0].from_right for page in session.screen.caption.pages.pages] == [False, True]


def test_pages_turn_by_themselves_once_through_at_the_pace_of_the_voice(play):
    session = play("--deal 4711 --text-size 300", rate=100)
    session.key("D")
    caption = session.screen.caption
    assert caption.timer.interval() == pytest.approx(100 * len(pages_of(caption)[0]), abs=100)
    for page in range(caption.page_count - 1):
        assert (caption.page, caption.timer.isActive()) == (page, True)
        caption.timer.timeout.emit()
    assert (caption.page, caption.timer.isActive()) == (caption.page_count - 1, False)


def test_a_finger_a_key_and_a_switch_turn_the_page_and_then_it_stays(play):
    session = play("--deal 4711 --text-size 300", switches=2, scan="all")
    session.key("D")
    caption = session.screen.caption
    session.tap("Next Page")
    assert (caption.page, caption.timer.isActive()) == (1, False)
    session.key("PgUp")
    assert caption.page == 0
    for _ in session.until(lambda: session.focus is caption.turner, most=20):
        session.key("Space")
    session.key("Return")
    assert caption.page == 1
    session.key("T")
    assert (caption.turner.isVisible(), session.focus) == (False, session.screen.fan)


@pytest.mark.parametrize("second", [ARABIC, JAPANESE, ENGLISH])
def test_two_languages_share_the_usual_caption_and_move_no_card(play, second):
    session = play("--deal 4711")
    screen, before = session.screen, session.screen.hand.geometry()
    show_caption(session, f"{ARABIC}\n{second}")
    assert (screen.caption.page_count, screen.hand.geometry()) == (1, before)
    assert_in_view(session, screen.hand)
    assert_nothing_is_clipped(session, second)


@pytest.mark.slowest
@in_each_window
def test_the_curtain_and_the_ending_show_their_sentence_and_their_button(play, size):
    session = play(f"{EIGHT_PLAYERS} --lang de", size=size)
    for text_size in each_size(session):
        assert_in_view(session, session.screen.caption, session.screen.lift)
        assert_nothing_is_clipped(session, text_size)
    session.deal(4711)
    session.finish()
    for text_size in each_size(session):
        assert_in_view(session, session.screen.caption, session.screen.play_again)
        assert_nothing_is_clipped(session, text_size)


def test_a_notice_leaves_the_game_in_view_and_is_one_press_away(play):
    session = play(f"{EIGHT_CARDS} --text-size 300")
    words = " ".join([ENGLISH] * 3)
    session.app.notices.post("test", plain(words))
    assert_in_view(session, session.screen.caption, session.screen.fan, session.screen.hand)
    assert_nothing_is_clipped(session, "notice")
    session.tap(words)
    assert (session.title, session.words_on(session.focus)) == ("Menu", words)
    session.tap(words)
    assert session.notices == []


def test_what_leaves_the_table_is_in_the_menu(play):
    session = play("--deal 4711 --text-size 300")
    prompt, told = session.caption, len(session.story)
    session.tap("Menu")
    session.tap("Hints and Questions")
    session.tap("Say Again")
    assert session.said[-1].endswith(prompt)
    session.tap("Menu")
    session.tap("Hints and Questions")
    session.tap("Hint")
    assert "Old Maid" in session.caption
    session.tap("Menu")
    session.tap("Hints and Questions")
    session.tap("Pick for Me")
    assert len(session.story) > told


@in_each_window
@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.slowest
def test_eight_open_hands_fit_in_seat_order(play, size, language):
    session = play(f"{EIGHT_PLAYERS} --lang {language}", size=size)
    hands, screen = open_hands(session), session.screen
    usual = screen.hand.tile
    for text_size in each_size(session):
        assert_in_view(session, screen.caption, screen.fan, screen.hand, *hands)
        assert_nothing_is_clipped(session, text_size)
        assert hands == sorted(hands, key=lambda hand: (hand.y(), hand.x()))
        assert screen.hand.tile.expandedTo(usual) == screen.hand.tile, text_size


def test_an_open_hand_is_named_and_one_that_is_not_given_lies_face_down(play):
    session = play(EIGHT_PLAYERS)
    rose = open_hands(session)[2]
    assert name_of(rose) == "Rose's cards"
    session.tap(rose, 0)
    assert session.caption.startswith("Rose has three cards.")
    given = session.scene.open_hands
    show_scene(session, open_hands=(*given[:2], (), *given[3:]))
    assert [slot.faces for slot in rose.cards.rows] == [()] * 3


def test_at_a_shared_table_every_seat_stays_where_it_is(play):
    session = play(EIGHT_PLAYERS)
    viewers, places = set(), set()
    for _ in session.until(lambda: len(viewers) == 2):
        session.key("Return")
        if session.state is State.YOUR_TURN:
            players = session.screen.players
            assert_in_view(session, players, session.screen.hand)
            viewers.add(session.scene.view.seat)
            places |= {(s.number, players.row_rect(s.number).x()) for s in players.model().rows}
    assert len(places) == 8
    session.tap(players, 0)
    assert session.caption.startswith("Finn has")


@pytest.mark.slow
@in_each_window
def test_a_turn_that_nobody_views_shows_the_players_in_place_of_a_hand(play, size):
    session = play(EIGHT_PLAYERS, size=size)
    public = session.scene.view
    assert public.seat == ONLOOKER
    session.key("Return")
    screen = session.screen
    for text_size in each_size(session):
        show_scene(session, view=public)
        assert_in_view(session, screen.caption, screen.fan, screen.players)
        assert_nothing_is_clipped(session, text_size)
        assert not screen.hand.isVisible()
