import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.input.keys import keys_of
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.widgets.controls.key_names import key_name
from tests.widgets.accessible import whole_tree
from tests.widgets.grown_ups import open_page


def test_a_setting_applies_at_once_and_is_there_next_time(play):
    session = play()
    open_page(session, "Colors and size", "Colors", "Yellow on black", "A color for each suit")
    assert session.window.look.theme is THEMES["yellow-on-black"]
    assert session.button("Colors").accessibleDescription() == "Yellow on black"
    assert session.button("A color for each suit").isChecked()
    session.close()
    assert play().window.look.four_colors


@pytest.mark.slow
def test_text_grows_and_shrinks_by_key_within_its_bounds(play):
    session = play("--deal 4711")
    small = session.screen.hand.tile.width()
    session.key(*["Ctrl++"] * 9)
    assert session.window.look.zoom == 3
    assert session.screen.hand.tile.width() > 1.3 * small
    session.key(*["Ctrl+-"] * 9)
    assert session.screen.hand.tile.width() == small


def test_game_options_deal_that_game_with_a_deck_that_is_long_enough(play):
    session = play()
    open_page(session, "The game")
    session.slide("Size of the deck", 4)
    session.slide("Computer players", 7)
    for row, choice in [
        ("Kind of game", "Pictures"),
        ("How tricky the animals are", "Easy"),
        ("Who you take a card from", "Take from the right"),
    ]:
        session.tap(row)
        session.tap(choice)
    assert (
        session.shown(session.button("Size of the deck").option.value_words()) == "8 kinds of card"
    )
    session.tap("New Game")
    view = session.scene.view
    assert (view.players, view.level, view.rules.takes_from) == (8, "easy", "right")
    assert (view.rules.variant, view.rules.ranks) == ("pictures", 8)


def test_letter_keys_can_be_switched_off(play):
    session = play("--deal 4711", letter_keys=False)
    before = list(session.said)
    session.key("H", "P")
    assert session.said == before


def test_each_language_keeps_its_own_voice(play, sound):
    session = play("--speech game")
    session.wait_until(lambda: session.app.voice.voices.speaking("en"))
    second = session.app.voice.voices.speaking("en")[1]
    open_page(session, "Voice and sound", "Voice: English", second.name)
    assert session.app.preferences.device.voices == {"en": second.id}
    session.set(language="fr")
    session.do(Action.GROWN_UPS, "sound")
    (row,) = (c for c in session.screen.controls if "Français" in session.words_on(c))
    assert session.shown(row.detail) == "La voix habituelle"


def test_every_command_that_has_a_key_is_in_the_list_of_keys(play):
    session = play()
    open_page(session, "Help", "Keys")
    listed, shown = whole_tree(session.screen), session.shown
    keys = {a: key_name(keys_of(a)[0]) for a in COMMANDS if keys_of(a) and a is not Action.PAUSE}
    lines = [f"{shown(key)}: {shown(COMMANDS[action].words)}" for action, key in keys.items()]
    assert len(lines) > 20 and [line for line in lines if line not in listed] == []
    assert "Escape: stop talking and pause" in listed


def test_the_music_can_be_switched_off(play):
    session = play()
    open_page(session, "Voice and sound", "Music in Little Ones")
    assert not session.app.preferences.device.music
