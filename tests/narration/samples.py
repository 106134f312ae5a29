"""What the game says, in the language that is installed."""

from pathlib import Path

from oldmaid_qt.engine import Rules
from oldmaid_qt.engine.cards import ALL_CARDS
from oldmaid_qt.narration import answers, coaching, hints, pair_search
from oldmaid_qt.narration.card_names import card_name
from oldmaid_qt.narration.cast import Player, lone_table, seated
from oldmaid_qt.narration.rulebook import CHAPTERS, differences
from oldmaid_qt.narration.words import number
from oldmaid_qt.play.examples import EXAMPLES
from oldmaid_qt.play.practice import PracticeTrail
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.play.trail import Trail

PEOPLE = [
    Player("frog", True, gender="she"),
    Player("owl", True),
    Player("cat", True, gender="neither"),
]
CLASSIC = Setup(Rules(), lone_table(4), deal=4711)
OTHER_GAMES = [
    Setup(Rules("pictures", ranks=6), lone_table(3), "easy", 8, find_pair=True, funny_faces=True),
    Setup(Rules("old-boy", ranks=5), lone_table(3), "hard", 5, funny_faces=True),
    Setup(Rules("joker", ranks=4), lone_table(2), deal=6, funny_faces=True),
    Setup(Rules("hidden-card", ranks=4), lone_table(3), deal=2),
    Setup(Rules(ranks=5), seated(PEOPLE, 0), deal=63),
    Setup(Rules(ranks=5), seated(PEOPLE, 0), deal=20, headphones=True),
]


def played(trail, asking=False):
    while trail.scene.view.loser is None:
        if trail.curtained:
            yield answers.pass_to(trail.scene)
            yield from (line() for line in trail.lift())
        if trail.upcoming is None and trail.scene.is_you(trail.scene.view.turn):
            scene = trail.scene
            if asking:
                yield hints.hint(scene)
            if asking and len(trail.picks) < 4:
                yield from (
                    ask(scene)
                    for ask in (
                        answers.hand,
                        answers.counts,
                        answers.pairs,
                        answers.recap,
                        coaching.reminder,
                        coaching.giggle,
                    )
                )
            trail.take()
            for line in trail.begin_search():
                yield from (
                    line(),
                    pair_search.nudge(
                        trail.scene, scene.view.hand[pair_search.partner_place(trail.scene) - 1]
                    ),
                    pair_search.show(trail.scene),
                )
        yield from (line() for line in trail.show_next())


def transcript():
    return "".join(f"{text.shown}\n" for text in played(Trail(CLASSIC)))


def transcript_path(code):
    return Path(__file__).parent / "transcripts" / f"{code}.txt"


def everything():
    for trail in (PracticeTrail(), Trail(CLASSIC), *map(Trail, OTHER_GAMES)):
        yield from played(trail, asking=True)
    for chapter in CHAPTERS:
        yield from (line() for line in chapter.lines())
    yield from (line() for line in differences(Rules("joker", "right", 5)))
    for example in EXAMPLES.values():
        yield from (step.line() for step in example.steps())
    for card in {card.rank: card for card in ALL_CARDS}.values():
        yield from (card_name(card), *card_name(card).forms.values())
    yield from map(number, range(28))
