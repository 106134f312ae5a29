"""What the game says, as phrases for any language."""

from functools import cache
from pathlib import Path

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.names import card_name, maid_name
from oldmaid_qt.decks.own import OwnCard, OwnDeck
from oldmaid_qt.decks.own_faces import deck_of
from oldmaid_qt.engine import Rank, Rules
from oldmaid_qt.engine.cards import ALL_CARDS
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import GENDERS, Message, fill, noun_with, plain
from oldmaid_qt.narration import answers, characters, coaching, endings, hints, tasks
from oldmaid_qt.narration.animal_lines import OWN_LINES
from oldmaid_qt.narration.rulebook import CHAPTERS, differences
from oldmaid_qt.narration.toys import ALL_TOYS
from oldmaid_qt.people.animals import ANIMALS, HATS
from oldmaid_qt.people.players import Computer, Person, lone_table
from oldmaid_qt.presenter import hands_on
from oldmaid_qt.presenter.audience import Audience
from oldmaid_qt.presenter.example_steps import steps_of
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice_process import espeak_scripts
from oldmaid_qt.table.examples import EXAMPLES
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.practice import PRACTICE, PracticeTable
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from scripts import catalog_files
from scripts.catalog_checks import entries_of, fields_in

PEOPLE = (
    Person("a", "frog", gender="she"),
    Person("b", "owl"),
    Person("c", "cat", gender="neither"),
)
OWN_DECK = deck_of(OwnDeck("", (OwnCard("Bo", b""),)))
CLASSIC = Setup(Rules(), lone_table(4), deal=4711)
FAMILY = Setup(
    Rules(ranks=5),
    (Person("a", "frog", "Isabel", "she"), Person("b", "owl", "Otto", "he"), Computer("fox")),
    "easy",
    deal=9,
    headphones=True,
)
OTHER_GAMES = [
    FAMILY,
    Setup(
        Rules("pictures", ranks=6), lone_table(3), "easy", 8, find_pair="always", funny_faces=True
    ),
    Setup(Rules("old-boy", ranks=5), lone_table(3), "hard", 5, funny_faces=True),
    Setup(Rules("old-king", ranks=3), lone_table(2), deal=5),
    Setup(Rules("joker", ranks=4), lone_table(2), deal=6, funny_faces=True),
    Setup(Rules("hidden-card", ranks=4), lone_table(3), deal=2),
    Setup(Rules(ranks=5), PEOPLE, deal=63),
    Setup(Rules(ranks=5), PEOPLE, deal=20, headphones=True),
]
LITTLE = Setup.for_little_ones(GameOptions())
MIA = Person("mia", "rabbit", "Mia", "she", way="little")
LITTLE_GAMES = [
    LITTLE._replace(deal=12),
    Setup.for_little_ones(GameOptions(), (MIA, *LITTLE.players[1:]))._replace(deal=1),
    LITTLE._replace(deal=12, find_pair="never", maid_wins=True),
    LITTLE._replace(deal=15, maid_wins=True),
    Setup(Rules("pictures", ranks=7), (MIA, *PEOPLE[1:], Computer("fox")), deal=3),
    Setup(Rules(ranks=5), (MIA, Computer("fox")), deal=3),
]


def _questions(scene):
    yield from (ask(scene) for ask in (answers.hand, answers.counts, answers.pairs, answers.recap))
    yield from (coaching.reminder(scene), coaching.giggle(scene.players[scene.view.giver]))


def _by_hand(view, asking):
    """Does a task, with all the help that there is."""
    yield from view.news()
    outcome = hands_on.Outcome(view.scene)
    while not (outcome.is_done or outcome.is_a_pair):
        scene, place = outcome.scene, hands_on.right_place(outcome.scene)
        yield from (
            [tasks.nudge(scene), tasks.show(scene, place), tasks.show(scene, None)]
            if asking
            else []
        )
        outcome = hands_on.touch(scene, place)
        yield from filter(None, [outcome.words])
    view.change_scene(outcome.scene)


def played(table, asking=False, style="story"):
    view = Viewpoint(table, table.setup.people, Audience(style=lambda: style))
    for _ in range(10_000):
        if view.scene.view.loser is not None:
            return
        if view.curtained:
            yield answers.pass_to(view.scene)
            view.lift()
            yield from view.news()
        if view.chooser is not None:
            yield from [hints.hint(view.scene)] if asking else []
            yield from _questions(view.scene) if asking and len(table.record.picks) < 4 else []
            table.take(view.chooser, None)
        elif view.upcoming is None:
            table.play_on(1)
        while view.begin_task():
            yield from _by_hand(view, asking and len(table.record.picks) < 5)
        view.show_next()
        yield from view.news()
        if asking and view.is_shared and view.scene.new_card and len(table.record.picks) < 4:
            yield answers.hand(view.scene)


def transcript(language):
    """A classic game, a small child's, and one of a family with typed names."""
    games = (
        played(Table.deal(CLASSIC)),
        played(Table.deal(LITTLE_GAMES[1]), style="little"),
        played(Table.deal(FAMILY)),
    )
    return "\n".join("".join(f"{line(language).shown}\n" for line in game) for game in games)


def transcript_path(code):
    return Path(__file__).parent / "transcripts" / f"{code}.txt"


# The languages that were finished and read. The tests ask no more of others than their check does.
KEPT = sorted(file.stem for file in transcript_path("en").parent.glob("*.txt"))


def everything(language):
    phrases = [
        fill(answers.HOW_TO_HEAR_YOUR_CARD, key="H"),
        answers.LOOK_AWAY,
        answers.EVERYONE_HEARS,
        answers.say_in_the_room(["Ctrl+U"]),
        *differences(Rules("joker", "right", 5)),
    ]
    lessons = (PracticeTable(PRACTICE._replace(names_keys=keys)) for keys in (False, True))
    for table in (*lessons, *map(Table.deal, (CLASSIC, *OTHER_GAMES))):
        phrases += played(table, asking=True)
    for setup in (CLASSIC, *OTHER_GAMES):
        phrases += played(Table.deal(setup), style="brief")
    for setup in LITTLE_GAMES:
        phrases += played(Table.deal(setup), asking=setup is LITTLE_GAMES[0], style="little")
    phrases += (line for lines in OWN_LINES.values() for line in lines)
    phrases += (*HATS.values(), *endings.PLAY.values(), endings.ONCE_MORE)
    phrases += (words for toy in ALL_TOYS for words in (toy.words, toy.surprise) if words)
    phrases += (*endings.PARTIES.values(), *endings.VISITS.values())
    phrases += (tasks.MIXED, tasks.TOGETHER, characters.BYE_BYE, answers.ALWAYS_MIXED)
    for chapter in CHAPTERS:
        phrases += chapter.lines()
    for example in EXAMPLES.values():
        phrases += (step.line for step in steps_of(example))
    for card in {card.rank: card for card in ALL_CARDS}.values():
        phrases += (card_name(card), *card_name(card)(language).forms.values())
    for face in (face for deck in DECKS.values() for face in deck.faces):
        phrases += (face.name, *face.name(language).forms.values())
    return [phrase(language) for phrase in (*phrases, *map(number, range(28)))]


def for_espeak(words, language):
    return espeak_scripts.for_espeak(respelled(words, language, for_espeak=True), language.code)


def catalog_of(code):
    return entries_of(catalog_files.read(code))


@cache
def values_for(field):
    """Every kind of value that a field can have."""
    people = [Computer(animal).name for animal in ANIMALS]
    people += [Person("a", "frog", "Mia", gender).name for gender in GENDERS]
    cards = [card_name(card) for card in ALL_CARDS if card.rank < Rank.JOKER]
    cards += [face.name for deck in (*DECKS.values(), OWN_DECK) for face in deck.faces]
    kinds = {
        "card hidden": cards,
        "cards": [all_of(cards[start : start + 3]) for start in range(0, len(cards), 3)],
        "player players rival taker giver you rose walt june": people,
        "count place partner places other few many": [number(n % 28) for n in range(3, 31)],
        "maid": [
            maid_name(Rules()),
            *(maid_name(Rules(name)) for name in ("old-boy", "old-king")),
            OWN_DECK.faces[0].name,
        ],
    }
    return next((values for names, values in kinds.items() if field in names.split()), [plain("…")])


def every_message(language):
    """Each message once, with some value in each field, and each plural for a few counts."""
    for entry in catalog_of("fr" if language.code == "en" else language.code):
        if entry.context in ("Grammar", "Voice"):
            continue
        names = [name for name, _ in fields_in(entry.source)] + ["you", "maid"]
        values = {
            name: values_for(name)[place % len(values_for(name))]
            for place, name in enumerate(names)
        }
        values |= {"maid": maid_name(Rules())}
        for count in (1, 2, 5, 21) if entry.is_plural else (-1,):
            message = Message(entry.context, entry.source, None, count)
            values |= {"count": number(count if entry.is_plural else 3)}
            values |= {"place": 2, "count": 5} if entry.context in ("Cards", "OwnDeck") else {}
            is_a_noun = entry.context in ("Card", "Cast", "Number")
            yield (
                noun_with(message, language, **values)
                if is_a_noun
                else fill(message, **values)(language)
            )
