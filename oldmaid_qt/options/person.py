"""The choices for one person: who they are, how they play, and the adjustments to that."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Language, Phrase, fill, live, translate
from oldmaid_qt.options import pressing, senses
from oldmaid_qt.options.computer import CanShow, language_choices
from oldmaid_qt.options.groups import GROUP, group_choices
from oldmaid_qt.options.option import Choice, Kind, Option, list_of
from oldmaid_qt.options.person_editor import PersonEditor
from oldmaid_qt.options.ways import WAY_CHOICES
from oldmaid_qt.people.animals import ANIMALS, KINDS
from oldmaid_qt.people.way import PAIRS
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.view.seats import pairs_words

_GENDERS = [
    #: How a person is spoken of, in languages whose grammar needs it.
    Choice("she", translate("Family", "She")),
    #: How a person is spoken of.
    Choice("he", translate("Family", "He")),
    #: How a person is spoken of: neither as she nor as he.
    Choice("neither", translate("Family", "Neither")),
]


class PersonOptions(NamedTuple):
    """`needed` are on show only for the way that needs them. `more` have a page of their own."""

    language: Option
    animal: Option
    way: Option
    needed: list[Option]
    more: list[Option]


def options_for(
    editor: PersonEditor, voice: Voice, language: Callable[[], Language], can_show: CanShow
) -> PersonOptions:
    def own(name: str, kind: Kind, title: Phrase, choices: Sequence[Choice] = ()) -> Option:
        def choose(value: object) -> None:
            editor.change(**{name: value})

        return Option(
            name, kind, title, lambda: getattr(editor.person, name), choose, lambda: choices
        )

    def languages() -> list[Choice]:
        #: A person's language, when they have none of their own.
        return [
            Choice("", translate("Family", "The same as the game")),
            *language_choices(can_show),
        ]

    def way_title() -> Phrase:
        if not editor.person.typed_name:
            #: Above six pictures, for a person who has no name yet.
            return translate("Ways", "How does this person play?")
        #: Above six pictures: "How does Mia play?"
        return fill(translate("Ways", "How does {player} play?"), player=editor.person.name)

    animals = [Choice(animal, KINDS[animal], picture=f"cast/{animal}") for animal in ANIMALS]
    way = own("way", Kind.PICTURES, live(way_title), [*WAY_CHOICES.values()])
    #: A check box.
    phone = own("on_phone", Kind.CHECK_BOX, translate("Ways", "Plays on their own phone or tablet"))
    #: Before She, He or Neither.
    gender = own("gender", Kind.LIST, translate("Family", "Call this person"), _GENDERS)._replace(
        value=lambda: editor.person.name(language()).gender or "neither",
        #: Explains the setting before it.
        detail=translate("Family", "Many languages change their words for this."),
    )
    group = own("group", Kind.LIST, GROUP)._replace(choices=lambda: group_choices(editor.groups))
    return PersonOptions(
        own("language", Kind.LIST, COMMANDS[Action.LANGUAGE].words)._replace(choices=languages),
        #: A person's picture at the table.
        own("animal", Kind.PICTURES, translate("Family", "Animal"), animals),
        way._replace(choose=editor.choose_way),
        [*_needed(editor, voice), phone.only_if(lambda: editor.can_be_named)],
        [gender, group.only_if(lambda: editor.can_be_named and editor.groups[1:]), *_more(editor)],
    )


def _needed(editor: PersonEditor, voice: Voice) -> list[Option]:
    def is_by_ear() -> bool:
        return editor.way.is_by_ear

    def has_switches() -> bool:
        return editor.way.switches > 0

    large = (senses.text_size(editor), senses.colors(editor))
    by_ear = (
        senses.sentences(editor),
        senses.own_headphones(editor, voice),
        senses.speed(editor),
        senses.cards_aloud(editor),
    )
    return [
        *(option.only_if(lambda: editor.person.way == "large") for option in large),
        *(option.only_if(is_by_ear) for option in by_ear),
        pressing.switches(editor).only_if(has_switches),
        pressing.what_is_scanned(editor).only_if(has_switches),
        pressing.scan_time(editor).only_if(lambda: editor.way.switches == 1),
        pressing.dwell_time(editor).only_if(lambda: editor.person.way == "gaze"),
        _size_of_game(editor).only_if(lambda: editor.person.way == "little"),
    ]


def _size_of_game(editor: PersonEditor) -> Option:
    #: The usual choice for the setting "Size of Little Ones": the game starts small, and grows.
    grows = Choice(0, translate("Options", "Grows with the child"))
    sizes = [Choice(pairs, pairs_words(pairs)) for pairs in PAIRS]
    #: A setting: how many pairs the small children's game has. Use your name for that game.
    title = translate("Options", "Size of Little Ones")
    return list_of(editor, "fixed_pairs", title, [grows, *sizes])


def _more(editor: PersonEditor) -> list[Option]:
    """With what `_needed` leaves out, so that a blind child can have a switch."""

    def may_be_small() -> bool:
        way = editor.person.way
        return way in ("ear", "switch", "gaze") or not (editor.can_be_named or way == "little")

    return [
        pressing.pace(editor),
        senses.who_sees_the_cards(editor),
        senses.sentences(editor).only_if(lambda: not editor.way.is_by_ear),
        pressing.switches(editor).only_if(lambda: not editor.way.switches),
        pressing.hold_time(editor).only_if(lambda: editor.way.switches),
        pressing.devices(editor).only_if(lambda: not editor.way.switches),
        pressing.dwell_time(editor).only_if(lambda: editor.person.way != "gaze"),
        pressing.second_press(editor),
        *senses.hearing(editor),
        _size_of_game(editor).only_if(may_be_small),
    ]
