"""The family, and named groups such as a class."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from oldmaid_qt.language.numbers import figure
from oldmaid_qt.language.phrases import Language, Phrase, fill, translate
from oldmaid_qt.language.typed import folded, tidy_name
from oldmaid_qt.narration.settings_words import group_name
from oldmaid_qt.options.option import Choice, Kind, Option
from oldmaid_qt.options.ways import WAY_CHOICES
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.household import FAMILY, MOST_PEOPLE
from oldmaid_qt.people.name_lists import names_in
from oldmaid_qt.people.players import LONGEST_GROUP, Person
from oldmaid_qt.storage.people import People

#: A setting: the family, or a class.
GROUP = translate("People", "Group")
#: {most} is 2,000.
TOO_MANY = fill(
    translate("People", "There is room for {most} people in all."), most=figure(MOST_PEOPLE)
)


def group_choices(groups: Iterable[str]) -> list[Choice]:
    return [Choice(group, group_name(group)) for group in groups]


def present_group(people: People) -> Option:
    return Option(
        "group",
        Kind.LIST,
        GROUP,
        lambda: people.now.group,
        lambda group: people.keep(people.now._replace(group=group)),
        lambda: group_choices(people.now.groups),
    ).only_if(lambda: people.now.groups[1:])


class GroupEditor:
    """Makes a group, or renames one and adds to it. It holds what is typed until that is done."""

    def __init__(self, people: People, group: str | None, language: Callable[[], Language]) -> None:
        self._people, self._language = people, language
        self.group, self.title, self.names = group, group or "", ""
        self._way = "little"
        self.way = Option(
            "way",
            Kind.PICTURES,
            #: Above six pictures, for a whole class.
            translate("Ways", "How do they all play?"),
            lambda: self._way,
            lambda way: setattr(self, "_way", way),
            lambda: [*WAY_CHOICES.values()],
        )

    @property
    def new_names(self) -> list[str]:
        language, groups = self._language(), (self.group, self._final_title)
        others = (person for person in self._people.now.people if person.group in groups)
        return names_in(self.names, (person.name(language).shown for person in others))

    @property
    def _final_title(self) -> str:
        """The name of a group that is there already joins that."""
        #: The name that a group gets if none is typed.
        usual = translate("People", "Our class")(self._language()).shown
        title = tidy_name(self.title, LONGEST_GROUP) or self.group or usual
        others = (group for group in self._people.now.groups if group not in (FAMILY, self.group))
        return next((group for group in others if folded(group) == folded(title)), title)

    def fault(self) -> Phrase | None:
        count = len(self.new_names)
        if self.group is None and not count:
            #: Under the box for the names of a class.
            return translate("People", "Type or paste the names, one on each line.")
        return TOO_MANY if len(self._people.now.people) + count > MOST_PEOPLE else None

    def keep(self) -> None:
        title, household, code = self._final_title, self._people.now, self._language().code
        people = [p._replace(group=title) if p.group == self.group else p for p in household.people]
        first = sum(person.group == title for person in people)
        for place, name in enumerate(self.new_names, first):
            person = Person.new(ANIMALS[place % len(ANIMALS)], title).named_in(code)
            people.append(person._replace(typed_name=name, way=self._way))
        self._people.keep(household._replace(people=tuple(people), group=title))
        self.title = self.names = ""

    def remove(self) -> None:
        household = self._people.now
        ids = (person.id for person in household.people if person.group == self.group)
        self._people.keep(household.without(*ids))
