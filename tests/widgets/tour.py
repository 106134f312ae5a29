"""A walk through every screen, for tests that must hold on all of them."""

from functools import partial

from oldmaid_qt.widgets.grown_ups.deck_choice import DeckPicker
from oldmaid_qt.widgets.grown_ups.settings_screen import groups
from oldmaid_qt.widgets.setup.game_options import next_game
from oldmaid_qt.widgets.setup.person import PersonScreen
from oldmaid_qt.widgets.setup.unfinished_games import UnfinishedGamesScreen

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import USUAL
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import plain
from oldmaid_qt.narration.rulebook import CHAPTERS
from oldmaid_qt.people.players import seated
from oldmaid_qt.phones.door import Request
from oldmaid_qt.presenter.notices import storage_cause
from oldmaid_qt.presenter.state import State
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.table.examples import EXAMPLES
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.controls.confirm import ConfirmQuit
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.decks.deck_screen import BuiltInDeckScreen
from oldmaid_qt.widgets.decks.picture_files import DeckFileScreen, PictureFilesScreen
from oldmaid_qt.widgets.decks.print_screen import PrintScreen
from oldmaid_qt.widgets.grown_ups.gate import GateScreen
from oldmaid_qt.widgets.grown_ups.key_choice import KeyChoiceScreen, NewKeyScreen
from oldmaid_qt.widgets.grown_ups.phone_seat import LetInScreen
from oldmaid_qt.widgets.grown_ups.phones import ADVICE_AFTER_MS
from oldmaid_qt.widgets.grown_ups.pronunciation import PronunciationScreen
from oldmaid_qt.widgets.grown_ups.reader_question import ReaderQuestionScreen
from oldmaid_qt.widgets.grown_ups.recording import RecordingScreen
from oldmaid_qt.widgets.grown_ups.switch_setup import SwitchScreen
from oldmaid_qt.widgets.grown_ups.voice_file import VoiceFileScreen
from oldmaid_qt.widgets.home.goodbye import GoodbyeScreen
from oldmaid_qt.widgets.learn.example import ExampleScreen
from oldmaid_qt.widgets.learn.how_to_play import ChapterScreen
from tests.playing import settle
from tests.widgets.own_pictures import add_pictures, photos

_FROM_THE_START = (
    Action.GAME_OPTIONS,
    Action.SETTINGS,
    Action.KEYS,
    Action.ASK_DEAL_NUMBER,
    Action.FAMILY,
    Action.HOW_TO_PLAY,
    Action.CHECK_COMPUTER,
    Action.NATURAL_VOICE,
)


def tour(session, *, choosers=None):
    """Yields each screen's name while it is on show. The session starts on the start screen."""
    for name in _stops(session, choosers):
        session.land()
        settle()
        yield name


def _stops(session, choosers):
    app, guide = session.app, session.presenter.guide

    def visit(name, *requests):
        for request in requests:
            session.do(*request)
        yield name
        session.do(Action.BACK_TO_TABLE)

    yield "start"
    for action in _FROM_THE_START:
        yield from visit(action.name, (action,))
    voices = app.folder.path.parent / "1" / "2"  # Names that no catalog needs.
    (voices / "3").mkdir(parents=True, exist_ok=True)
    (voices / "en_US-ljspeech-medium.onnx").touch()
    first = app.people.now.people[0]
    person = partial(PersonScreen, app.preferences, app.voice, first.id)
    screens = {
        "voice file": partial(VoiceFileScreen, print, voices),
        "person": person,
        "pronunciation": partial(PronunciationScreen, lambda: first, print),
        "reader question": partial(ReaderQuestionScreen, dict),
        "switch": partial(SwitchScreen, app.preferences, first),
        "key choice": partial(KeyChoiceScreen, app.preferences, first),
        "new key": partial(NewKeyScreen, app.preferences, first, Action.HINT),
        "quit": partial(ConfirmQuit, storage_cause(Trouble.OPEN_TWICE, voices), list),
        "gate": partial(GateScreen, list),
        "goodbye": partial(GoodbyeScreen, guide, list),
        "example": partial(ExampleScreen, EXAMPLES["first pairs"], guide),
    }
    for number in range(len(CHAPTERS)) if choosers is None else (5, 11):
        screens[f"chapter {number}"] = partial(ChapterScreen, number, guide)
    settings = (o for _, group in groups(app.preferences, app.voice, first) for o in group)
    for option in (*settings, *next_game(app.preferences, app.shelf, None)):
        if not option.is_switch and (choosers is None or option.name in choosers):
            screens[option.name] = partial(Chooser, option)
    for name, make in screens.items():
        yield from visit(name, (Action.OPEN, make()))
    session.do(Action.OPEN, person())
    yield from visit("remove", (Action.CHOOSE, Place(session.screen.remove)))
    session.deal(4711)
    yield "table"
    for action in (Action.MENU, Action.NEW_GAME, Action.REPLAY):
        yield from visit(action.name, (action,))
    session.do(Action.TAKE, 0)
    session.do(Action.PAUSE)
    yield "paused"
    games = [session.setup.summary, Setup.for_little_ones(app.preferences.game).summary]
    yield from visit("unfinished games", (Action.OPEN, UnfinishedGamesScreen(games)))
    yield from visit("history", (Action.HISTORY,))
    session.finish(lambda: session.do(Action.TAKE, 0))
    yield "ending"
    yield from visit("all hands", (Action.ALL_HANDS,))
    players = seated(app.people.now.people, 1, session.presenter.game_language)
    family = Setup.chosen(app.preferences.game, players)._replace(deal=4711)
    session.start(family)
    yield "curtain"
    session.start(family._replace(open_hands=True))
    yield "open hands"
    yield from _phone_stops(session, family)
    session.start(Setup.for_little_ones(app.preferences.game)._replace(deal=12))
    seen = set()
    for _ in session.until(lambda: session.over):
        if (moment := (session.state, session.scene.step)) not in seen:
            seen.add(moment)
            yield f"stage {moment}"
            if session.state is State.YOUR_TURN:
                session.do(Action.PAUSE)
                yield "paused stage"
                session.do(Action.GO_ON)
        session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)
    yield "party"
    yield from visit("playroom", (Action.PLAYROOM,))
    yield from visit("deck picker", (Action.OPEN, DeckPicker(app.preferences, app.shelf)))
    yield from _deck_stops(session)


def _deck_stops(session):
    folder = session.app.folder.path.parent / "1" / "4"
    photos(folder, ["5.png", "6.png", "7.png"])
    session.do(Action.DECKS)
    yield "decks"
    screens = {
        "built-in deck": partial(BuiltInDeckScreen, session.app.preferences, DECKS["counting"]),
        "print": partial(PrintScreen, USUAL, Rules()),
        "deck file": partial(DeckFileScreen, print, folder),
        "picture files": partial(PictureFilesScreen, print, folder),
        "recording": partial(RecordingScreen, plain("8"), lambda: True, print),
    }
    for name, make in screens.items():
        session.do(Action.OPEN, make())
        yield name
        session.do(Action.BACK)
    session.do(Action.ADD_PICTURES, [folder / "missing.oldmaid"])
    session.wait_until(session.screen.message.text)
    yield "reading"
    add_pictures(session, *folder.iterdir())
    yield "own deck"
    session.do(Action.CHOOSE, Place(session.screen.cards[0]))
    yield "own card"
    session.do(Action.BACK_TO_TABLE)


def _phone_stops(session, family):
    on_phones = (person._replace(way="phone") for person in family.players[:2])
    session.start(family._replace(players=(*on_phones, family.players[2])))
    yield "phones"
    session.pass_time(ADVICE_AFTER_MS)
    yield "phones that do not connect"
    host = session.app.host.lobby.phones.group
    session.do(Action.CHOOSE, Place(session.screen.tiles[0]))
    yield "a phone's seat"
    session.do(Action.OPEN, LetInScreen(host.door, Request(None, host.phones[0])))
    yield "let in"
    session.do(Action.BACK_TO_TABLE)
