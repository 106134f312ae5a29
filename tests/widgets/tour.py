"""A walk through every screen, for tests that must hold on all of them."""

from functools import partial

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import USUAL
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import plain
from oldmaid_qt.narration.rulebook import CHAPTERS
from oldmaid_qt.options.person_editor import PersonEditor
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Person, seated
from oldmaid_qt.phones.door import Request
from oldmaid_qt.presenter.notices import storage_cause
from oldmaid_qt.presenter.state import State
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.table.examples import EXAMPLES
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.widgets.controls.confirm import ConfirmQuit
from oldmaid_qt.widgets.controls.form import DropDown
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.decks.deck_screen import BuiltInDeckScreen
from oldmaid_qt.widgets.decks.picture_files import DeckFileScreen, PictureFilesScreen
from oldmaid_qt.widgets.decks.print_screen import PrintScreen
from oldmaid_qt.widgets.grown_ups.gate import GateScreen
from oldmaid_qt.widgets.grown_ups.key_choice import KeyChoiceScreen, NewKeyScreen
from oldmaid_qt.widgets.grown_ups.page import PAGES, PageList
from oldmaid_qt.widgets.grown_ups.phone_seat import LetInScreen
from oldmaid_qt.widgets.grown_ups.phone_words import ADVICE_AFTER_MS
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
    Action.ADD_PERSON,
    Action.LANGUAGE,
    Action.KEYS,
    Action.ASK_DEAL_NUMBER,
    Action.HOW_TO_PLAY,
    Action.CHECK_COMPUTER,
    Action.NATURAL_VOICE,
)
# They go by their animals' names, which every catalog has.
FAMILY = (
    Person("a", "frog"),
    Person("b", "elephant"),
    *(Person(way, animal, way=way) for way, animal in (("ear", "owl"), ("switch", "dog"))),
    Person("large", "cat", way="large", on_phone=True),
)
CLASS = tuple(Person(f"c{n}", ANIMALS[n % 8], str(n), way="little", group="1") for n in range(24))


def tour(session, *, choosers=None):
    """Yields each screen's name while it is on show. The session must be at a first start."""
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

    yield "home"
    for action in _FROM_THE_START:
        yield from visit(action.name, (action,))
    voices = app.folder.path.parent / "1" / "2"  # Names that no catalog needs.
    (voices / "3").mkdir(parents=True, exist_ok=True)
    (voices / "en_US-ljspeech-medium.onnx").touch()
    yield from _grown_up_stops(session, choosers)
    editor = PersonEditor(app.preferences, FAMILY[0], lambda: session.presenter.game_language)
    screens = {
        "voice file": partial(VoiceFileScreen, print, voices),
        "pronunciation": partial(PronunciationScreen, editor),
        "reader question": partial(ReaderQuestionScreen, dict),
        "switch": partial(SwitchScreen, editor),
        "key choice": partial(KeyChoiceScreen, editor),
        "new key": partial(NewKeyScreen, editor, Action.HINT),
        "quit": partial(ConfirmQuit, storage_cause(Trouble.OPEN_TWICE, voices), list),
        "gate": partial(GateScreen, list),
        "goodbye": partial(GoodbyeScreen, guide, list),
        "example": partial(ExampleScreen, EXAMPLES["first pairs"], guide),
    }
    for number in range(len(CHAPTERS)) if choosers is None else (5, 11):
        screens[f"chapter {number}"] = partial(ChapterScreen, number, guide)
    for name, make in screens.items():
        yield from visit(name, (Action.OPEN, make()))
    session.deal(4711)
    yield "table"
    for action in (Action.MENU, Action.ASK, Action.HOME, Action.REPLAY):
        yield from visit(action.name, (action,))
    session.do(Action.TAKE, 0)
    session.do(Action.PAUSE)
    yield "paused"
    yield from visit("history", (Action.HISTORY,))
    session.finish(lambda: session.do(Action.TAKE, 0))
    yield "ending"
    yield from visit("all hands", (Action.ALL_HANDS,))
    players = seated(FAMILY[:2], 1, session.presenter.game_language)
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
    yield from visit("deck picker", (Action.PICK_DECK,))
    yield from _deck_stops(session)


def _grown_up_stops(session, choosers):
    """Nobody is chosen to play, so the window keeps the look that the test gave it."""
    people, screens = session.app.people, session.app.screen_factory.later.grown_ups

    def with_its_lists(name):
        yield name
        for control in [c for c in session.screen.controls if isinstance(c, DropDown)]:
            kind = control.option.name
            if kind not in seen and (choosers is None or kind in choosers):
                seen.add(kind)
                session.do(Action.CHOOSE, Place(control))
                yield kind
                session.do(Action.BACK)

    seen = set()
    session.have(*FAMILY, *CLASS, playing=())
    session.set(has_played=True)
    yield "home of a family"
    session.do(Action.OPEN, PageList(screens.page))
    yield "list of pages"
    for page in PAGES:
        session.do(Action.GROWN_UPS, page)
        yield from with_its_lists(f"page {page}")
    for person in (*FAMILY[1:], people.now.unnamed):
        session.do(Action.OPEN, screens.person(person))
        yield from with_its_lists(f"person {person.id}")
    session.do(Action.OPEN, screens.person(FAMILY[0]))
    session.do(Action.CHOOSE, Place(session.screen.more))
    yield from with_its_lists("more settings")
    session.do(Action.BACK)
    session.do(Action.CHOOSE, Place(session.screen.remove))
    yield "remove"
    session.do(Action.BACK_TO_TABLE)
    people.keep(people.now._replace(group="1"))
    yield "home of a class"
    session.do(Action.GROWN_UPS, "people")
    yield "people of a class"
    for group in (None, "1"):
        session.do(Action.OPEN, screens.group(group))
        yield f"group {group}"
    session.do(Action.BACK_TO_TABLE)
    people.keep(people.now._replace(group=""))


def _deck_stops(session):
    folder = session.app.folder.path.parent / "1" / "4"
    photos(folder, ["5.png", "6.png", "7.png"])
    session.do(Action.GROWN_UPS, "decks")
    screens = {
        "built-in deck": partial(BuiltInDeckScreen, "", DECKS["counting"]),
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
    session.do(Action.PHOTOS_FROM_A_PHONE)
    yield "photos from a phone"
    add_pictures(session, *folder.iterdir())
    yield "naming"
    session.do(Action.BACK)
    yield "own deck"
    session.do(Action.CHOOSE, Place(session.screen.cards[0]))
    yield "own card"
    session.do(Action.BACK_TO_TABLE)


def _phone_stops(session, family):
    on_phones = (person._replace(on_phone=True) for person in family.players[:2])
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
