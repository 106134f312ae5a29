"""Switching language, right-to-left layout, fonts, and a made-up language to find stray words."""

import os
import re
import subprocess
import sys
from unittest.mock import patch

import pytest

from oldmaid_qt.app.wiring import OldMaid
from oldmaid_qt.drawing import fonts
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.grammar import Grammar
from oldmaid_qt.widgets.access.focus_voice import describe
from oldmaid_qt.widgets.controls.listening import ListeningScreen
from tests.narration.samples import KEPT, catalog_of
from tests.playing import settle
from tests.widgets.accessible import whole_tree
from tests.widgets.clipping import FEW_CHOOSERS, assert_nothing_is_clipped
from tests.widgets.ink import lift_text
from tests.widgets.tour import tour

ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áßçðéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁẞÇÐÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


class Pseudo:
    """Every word in accented letters and 40% longer, with the markup left as it is."""

    code, script, is_right_to_left, figure, grammar = "en", "Latn", False, str, Grammar()

    @property
    def fallback(self):
        return self

    def list_joints(self, count):
        return [", "] * (count - 1)

    def can_read(self, sign):
        return True

    def other(self, code):
        return self

    def translation(self, context, source, disambiguation=None, n=-1):
        def longer(found):
            word = found["word"]
            return (word + word[: round(len(word) * 0.4)]).translate(ACCENTED) if word else found[0]

        return re.sub(
            r"\{.*?\}|%n|\| gender: \w+|\| \w+:|(?P<word>[A-Za-z]+)", longer, source
        ).replace("%n", str(n))


@pytest.mark.slowest
@pytest.mark.parametrize("text_size", [100, 200])
def test_no_word_bypasses_translation_and_longer_words_fit(play, text_size, monkeypatch):
    pseudo = Pseudo()
    monkeypatch.setattr(OldMaid, "_readable", lambda *_: pseudo)
    session = play(f"--text-size {text_size}")
    own_names = "|".join(re.escape(catalogs.native_name(code)) for code in catalogs.available())
    for name in tour(session, choosers=None if text_size == 100 else FEW_CHOOSERS):
        assert_nothing_is_clipped(session, name)
        words = [ink.text for ink in lift_text(session.screen.sheet)[1]]
        words += [whole_tree(session.screen.sheet)]
        words += [session.shown(describe(control)) for control in session.screen.controls]
        words += [session.window.footer.text(), session.window.windowTitle()]
        stray = re.findall(
            r"[A-Za-z]{2,}",
            re.sub(
                f"{own_names}|Ctrl(.Up|.Down)?|Chinese|LJ Speech|Kokoro|onnx|"
                f"en_US-ljspeech-medium|DISPLAY|{re.escape(str(session.app.folder.path))}",
                "",
                " ".join(words).replace("\u200b", ""),
            ),
        )
        # Voices and sound outputs have names of their own, and Qt translates the names of keys.
        assert stray == [] or name in ("voice en", "output", "key choice", "picture files"), name


@pytest.mark.slowest
@pytest.mark.parametrize("code", KEPT)
def test_every_screen_fits_in_every_language(play, code):
    session = play(f"--lang {code}")
    for name in tour(session, choosers=FEW_CHOOSERS):
        assert_nothing_is_clipped(session, name)


@pytest.mark.parametrize("code", KEPT)
def test_the_games_own_fonts_have_every_letter(code):
    letters = {letter for entry in catalog_of(code) for form in entry.texts for letter in form}
    assert fonts.can_show("".join(letters))


@pytest.mark.skipif(sys.platform != "linux", reason="fontconfig hides the computer's own fonts")
def test_a_script_that_no_font_has_cannot_be_shown(tmp_path):
    (no_fonts := tmp_path / "fonts.conf").write_text("<fontconfig/>")
    script = (
        "from PySide6.QtGui import QGuiApplication; application = QGuiApplication([]);"
        "from oldmaid_qt.drawing.fonts import can_show;"
        "print(can_show('Русский'), can_show('ไทย'))"
    )
    settings = {**os.environ, "FONTCONFIG_FILE": str(no_fonts), "QT_QPA_PLATFORM": "offscreen"}
    shown = subprocess.check_output([sys.executable, "-c", script], env=settings, text=True)
    assert shown == "True False\n"


def test_a_language_with_no_font_says_what_to_install_and_stays_readable(play):
    with patch.object(fonts, "can_show", lambda text: "ç" not in text):
        session = play("--lang fr")
    assert session.title == "Old Maid"
    assert "install a font for French" in session.notices[0]


@pytest.mark.slowest
def test_every_screen_has_the_globe_and_its_key_and_a_switch_loses_nothing(play):
    session = play()
    for name in tour(session, choosers=("theme",)):
        screen, title = session.screen, session.title
        if isinstance(screen, ListeningScreen) or name == "LANGUAGE":  # They answer the key.
            continue
        has_no_globe = name == "gate" or screen.for_a_child
        assert has_no_globe or session.button("Language"), name
        session.key("Ctrl+L")
        session.tap("Français")
        assert session.screen is screen
        assert session.title != title or title in ("Table", "Menu") or "person" in name, name
        session.key("Ctrl+L")
        session.tap("English")


def test_each_language_is_spoken_in_its_own_voice(play, sound):
    session = play("--speech game")
    session.wait_until(lambda: session.app.voice.ready)
    session.key("Ctrl+L")
    with patch.object(session.app.voice, "say", wraps=session.app.voice.say) as say:
        session.key(*["Right"] * (len(catalogs.available()) - 1))
    spoken = [(call.args[0], call.kwargs["language"]) for call in say.call_args_list]
    assert spoken == [(catalogs.native_name(code), code) for code in catalogs.available()[1:]]


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("side", ["left", "right"])
def test_left_and_right_are_true_on_the_screen_and_on_the_keys(play, language, side):
    session = play(f"--deal 4711 --lang {language} --takes-from {side}")
    table, fan = session.screen, session.screen.fan
    assert session.window.isRightToLeft() == (language == "ar")
    assert table.players.row_rect(0).x() < table.players.row_rect(2).x()
    assert table.players.row_of(session.scene.view.giver) == (0 if side == "left" else 2)
    assert (fan.geometry().center().x() < table.width() / 2) == (side == "left")
    session.set(text_size=300)  # The row of players gives way to the giver's picture.
    assert table.tableau.sides.giver.isVisible()
    assert (table.tableau.sides.giver.x() < fan.x()) == (side == "left")
    fan.go_to(1)
    settle()
    before = fan.row_rect(fan.row).x()
    session.key("Right")
    assert fan.row_rect(fan.row).x() > before


@pytest.mark.parametrize(
    ("code", "name", "variant"),
    [("en", "Classic", "classic"), ("ja", "ババぬき", "joker"), ("tr", "Papaz Kaçtı", "old-king")],
)
def test_the_game_begins_with_the_name_and_the_odd_card_that_families_know(
    play, code, name, variant
):
    session = play(f"--lang {code}", has_played=True)
    session.tap(name)
    assert session.setup.rules.variant == variant


def test_a_chosen_variant_or_a_flags_deal_does_not_follow_the_language(play):
    session = play("--lang ja --deal 4711")
    preferences = session.app.preferences
    assert (session.setup.rules.variant, preferences.game.variant) == ("classic", "joker")
    session.set(language="tr")
    assert preferences.game.variant == "old-king"
    preferences.choose(variant="classic")
    session.set(language="ja")
    assert preferences.game.variant == "classic"
