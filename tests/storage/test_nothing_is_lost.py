"""Random edits, through restarts, kills, damaged and newer files, a full disk and two copies.

Nothing is lost that was not deleted, and nothing deleted is left.
"""

import itertools
import random
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.making.recordings import wav_of
from oldmaid_qt.decks.making.zips import zip_of
from oldmaid_qt.decks.own import OwnCard
from oldmaid_qt.engine import Rules
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.table.setup import GameRecord, Setup
from tests.storage.disk import Disk, contents, copy_of
from tests.storage.opening import Opened

PEOPLE = ("people.json",)
NEWER = {
    ".json": b'{"version": 99}',
    ".oldmaid": zip_of({"deck.json": b'{"format": "oldmaid-deck", "version": 99}'}),
}
RULES = []


def drafts_on(shelf):
    return [(name, draft) for name in reversed(shelf.own_names) if (draft := shelf.draft(name))]


def rule(weight, when=lambda family: True):
    def add(method):
        RULES.extend([(method, when)] * weight)
        return method

    return add


def deck_key(name):
    return (f"decks/{name}.oldmaid",)


def game_key(deal):
    return "game.json", deal


def seen_in(stores):
    """What a family finds. Each key begins with the name of the file that holds it."""
    files = {path.stem: path.read_bytes() for path in stores.people.recordings.path.glob("*.wav")}
    household = stores.people.now
    people = {
        p.id: (p.typed_name, files.get(p.recording, b""), p.group, p.id in household.chosen)
        for p in household.people
    }
    games = sorted(stores.saved.to_continue, key=lambda game: len(game.picks))
    return {
        PEOPLE: people,
        **{deck_key(name): draft.whole for name, draft in drafts_on(stores.shelf)},
        **{game_key(game.setup.deal): game.picks for game in games},
    }


class Family:
    """`possible` has each value that a thing may have on the disk, the newest last."""

    def __init__(self, scratch, seed):
        self.scratch, self.chance = scratch, random.Random(seed)
        self.path, self.numbers = self.scratch / "data", itertools.count(1)
        self.disk, self.stores = Disk(self.path), Opened(self.path)
        self.view = seen_in(self.stores)
        self.possible = defaultdict(lambda: [None], {PEOPLE: [self.view[PEOPLE]]})
        self.names, self.decks_dealt = defaultdict(set), {}
        self.ever_deleted, self.being_deleted, self.deleted = set(), set(), set()
        self.spoiled, self.blocked, self.never_to_be_lost = {}, set(), set()

    def live(self, steps):
        with self.disk:
            for _ in range(steps):
                step = self.chance.choice([method for method, when in RULES if when(self)])
                print(step.__name__)  # For the report of a failure.
                step(self)
            self.restart()
            for file in [*self.spoiled]:
                self.put_back(file)
        self.stores.folder.close()
        shutil.rmtree(self.scratch)

    def word(self):
        return f"word{next(self.numbers):06}"

    def sound(self):
        return wav_of(self.word().encode())

    def cards(self, count):
        sounds = (self.sound() if place % 2 else b"" for place in range(count))
        return tuple(OwnCard(self.word(), self.word().encode(), sound) for sound in sounds)

    def copy(self):
        return copy_of(self.path, self.scratch / self.word())

    def edit(self, act, changes, deletes):
        """Half the time, the game also dies before each step of the write, and goes on from one."""
        steps, self.stores.refused = [], []
        self.disk.before_each_step = self.chance.choice([None, lambda: steps.append(self.copy())])
        act()
        self.stores.settle()
        self.disk.before_each_step = None
        self.view |= changes
        self.ever_deleted |= deletes
        for key, value in changes.items():
            self.possible[key].append(value)
        if self.disk.state == "works" and not any(key[0] in self.blocked for key in changes):
            self.check_kills(steps, changes, deletes)
        elif any(value is not None for value in changes.values()):
            assert self.stores.refused, "nobody was told"
            self.being_deleted |= deletes

    def check_kills(self, steps, changes, deletes):
        for step in steps:
            self.check_leftovers(step, self.done_in(self.check(step), changes, deletes))
        if steps:
            self.stores.folder.close()
            shutil.rmtree(self.path)
            copy_of(self.chance.choice(steps), self.path)
            self.open()
            self.deleted |= self.done_in(self.view, changes, deletes)
        else:
            self.being_deleted |= deletes
            self.note_what_is_stored()

    def done_in(self, seen, changes, deletes):
        is_done = all(seen.get(key) == value for key, value in changes.items())
        return deletes if is_done and "game.json" not in self.blocked else set()

    def note_what_is_stored(self):
        for key, values in self.possible.items():
            if key[0] not in self.blocked:
                del values[:-1]
        assert self.blocked or not self.stores.folder.refusals
        if not self.stores.folder.refusals:
            self.deleted |= self.being_deleted
        self.check_nothing_deleted_is_in(self.path, set())
        self.check(self.copy())

    def check(self, folder):
        """Nothing is lost, when a copy of this folder is opened."""
        stores = Opened(copy_of(folder, self.scratch / self.word()))
        seen = seen_in(stores)
        stores.folder.close()
        for key in {*seen, *self.possible}:
            assert seen.get(key) in self.possible[key], key
        for game in stores.saved.to_continue:
            dealt = self.decks_dealt[game.setup.deal]
            if dealt and not dealt.contents & self.ever_deleted:
                assert game.setup.deck.own == dealt
        assert self.never_to_be_lost <= set(contents(folder).values())
        return seen

    def check_leftovers(self, folder, deleted):
        stores = Opened(copy_of(folder, self.scratch / self.word()))
        stores.clean_up()
        stores.folder.close()
        assert not [file for file in stores.folder.path.rglob(".*") if file.stat().st_size], (
            "a hidden copy is left"
        )
        self.check_nothing_deleted_is_in(stores.folder.path, deleted)

    def check_nothing_deleted_is_in(self, folder, more):
        for name, content in contents(folder).items():
            assert not [thing for thing in self.deleted | more if thing in content], name

    def open(self):
        self.view = self.check(self.path)
        self.stores = Opened(self.path)
        self.stores.clean_up()
        self.stores.settle()
        assert seen_in(self.stores) == self.view
        self.possible = defaultdict(lambda: [None], {k: [v] for k, v in self.view.items()})
        self.blocked = {file for file, (how, *_) in self.spoiled.items() if how == "newer"}
        self.being_deleted = set()

    def people(self):
        return self.stores.people.now.people

    def change_person(self, person, name, sound):
        people, old_sound = self.stores.people, self.view[PEOPLE].get(person.id, ("", b""))[1]
        clip = people.recordings.add(sound) if sound else ""
        self.names[person.id] |= {name.encode()} - {b""}
        household = people.now.with_person(person._replace(typed_name=name, recording=clip))
        household = household._replace(group=person.group)
        household = household.with_playing(person.id, plays=self.chance.random() < 0.5)
        seen = name, sound, person.group, person.id in household.chosen
        self.edit(
            lambda: people.keep(household),
            {PEOPLE: self.view[PEOPLE] | {person.id: seen}},
            {old_sound} - {sound, b""},
        )

    @rule(5, lambda self: len(self.people()) < 12)
    def add_a_person(self):
        group = self.chance.choice(["", "", "Robins", "Wrens"])
        person = Person(self.word(), self.chance.choice(ANIMALS[:3]), group=group)
        self.change_person(person, self.word(), self.sound())

    @rule(5, people)
    def change_a_person(self):
        how = self.chance.choice(["rename", "record", "erase"])
        person = self.chance.choice(self.people())
        name, sound, *_ = self.view[PEOPLE][person.id]
        sound = {"rename": sound, "record": self.sound(), "erase": b""}[how]
        self.change_person(person, self.word() if how == "rename" else name, sound)

    @rule(2, people)
    def remove_a_person_or_their_group(self):
        people, person = self.stores.people, self.chance.choice(self.people())
        group = [other.id for other in self.people() if other.group == person.group]
        gone = group if person.group and self.chance.random() < 0.5 else [person.id]
        left = {other: value for other, value in self.view[PEOPLE].items() if other not in gone}
        theirs = (self.view[PEOPLE][other] for other in gone)
        deletes = {thing for name, sound, *_ in theirs for thing in (name.encode(), sound)} - {b""}
        self.edit(lambda: people.keep(people.now.without(*gone)), {PEOPLE: left}, deletes)

    def drafts(self):
        return drafts_on(self.stores.shelf)

    def change_deck(self, name, before, after):
        changes = {deck_key(name): after.whole if after.cards else None}
        deletes = before.whole.contents - after.whole.contents
        self.edit(lambda: self.stores.shelf.keep(name, after), changes, deletes)

    @rule(3)
    def make_a_deck(self):
        count = self.chance.choice([1, 3, 4, 14])
        self.change_deck(self.word(), Draft(), Draft(self.word(), self.cards(count)))

    @rule(9, drafts)
    def change_a_deck(self):
        name, draft = self.chance.choice(self.drafts())
        card = draft.cards[place := self.chance.randrange(len(draft.cards))]
        edits = (
            draft.without(place),
            Draft(),
            draft.with_card(place, card._replace(recording=b"")),
            draft.with_card(place, card._replace(recording=self.sound())),
            draft.with_card(place, card._replace(name=self.word())),
            draft._replace(odd=None if draft.odd == place else place),
            draft._replace(cards=(*draft.cards, *self.cards(1))[:40]),
            draft._replace(title=self.word()),
        )
        self.stores.shelf.recordings.lay_out(draft.whole.sounds)
        self.change_deck(name, draft, self.chance.choice(edits))

    @rule(5)
    def deal(self):
        saved, number = self.stores.saved, next(self.numbers)
        shelf, replaces = self.stores.shelf, self.chance.random() < 0.5
        decks = [*filter(None, map(shelf.deck, [*DECKS, *reversed(shelf.own_names)]))]
        deck = self.chance.choice(decks[-2:])
        players = (*self.stores.people.now.first(3), *map(Computer, ANIMALS[3:5]))
        setup = Setup(Rules("pictures"), players, deal=number, dealer=0).with_deck(deck)
        if (game := GameRecord(setup)).played().loser is not None:
            return
        changes = {game_key(saved.now.setup.deal): None} if replaces and saved.now else {}
        self.decks_dealt[number] = deck.own

        def act():
            self.stores.shelf.recordings.lay_out(deck.sounds)
            if not replaces:
                saved.put_aside()
            saved.keep(game)

        self.edit(act, changes | {game_key(number): ()}, set())

    @rule(3, lambda self: self.stores.saved.to_continue)
    def go_on_with_a_game(self):
        saved = self.stores.saved
        game = self.chance.choice(saved.to_continue)
        later = game._replace(picks=(*game.picks, 0))
        is_over = later.played().loser is not None
        if [other.setup.deal for other in saved.to_continue].count(game.setup.deal) > 1:
            return

        def act():
            saved.take_up(game)
            saved.keep(later)

        self.edit(act, {game_key(game.setup.deal): None if is_over else later.picks}, set())

    @rule(2)
    def restart(self):
        self.stores.folder.close()
        self.disk.state = "works"
        self.open()

    @rule(1, lambda self: self.disk.state == "works")
    def lose_the_disk(self):
        self.disk.state = self.chance.choice(["full", "read-only"])

    @rule(6, lambda self: self.disk.state != "works")
    def mend_the_disk(self):
        self.disk.state = "works"
        self.stores.folder.try_again(list)
        self.stores.settle()
        self.note_what_is_stored()

    def files(self):
        keys = (key[0] for key, value in self.view.items() if value is not None)
        return sorted({file for file in keys if (self.path / file).exists()} - {*self.spoiled})

    def keys_in(self, file):
        now = self.stores.saved.now
        return [(file,)] if file != "game.json" else [game_key(now.setup.deal)] if now else []

    def replace_behind_the_games_back(self, file, content, values):
        self.stores.folder.close()
        (self.path / file).write_bytes(content)
        for key in self.keys_in(file):
            self.possible[key] = [None]
        self.possible |= {key: [value] for key, value in values.items()}
        self.open()

    @rule(3)
    def spoil_a_file(self):
        self.restart()
        if not self.files():
            return
        file = self.chance.choice(self.files())
        how = self.chance.choice(["damaged", "newer"])
        values = {key: self.view.get(key) for key in self.keys_in(file)}
        self.spoiled[file] = how, (self.path / file).read_bytes(), values
        content = NEWER[Path(file).suffix] if how == "newer" else f"{{{self.word()}".encode()
        self.never_to_be_lost.add(content)
        nobody = {PEOPLE: {}} if (file,) == PEOPLE else {}
        self.replace_behind_the_games_back(file, content, nobody)

    @rule(3, lambda self: self.spoiled)
    def put_back_a_backup(self):
        self.restart()
        self.put_back(self.chance.choice([*self.spoiled]))

    def put_back(self, file):
        """Whatever the file named must still be there."""
        how, content, values = self.spoiled.pop(file)
        if how == "newer" or file.startswith("decks/"):
            self.never_to_be_lost -= {(self.path / file).read_bytes()}
        self.deleted = {thing for thing in self.deleted if thing not in content}
        self.replace_behind_the_games_back(file, content, values)

    @rule(1)
    def edit_in_a_second_copy(self):
        before, second = contents(self.path), Opened(self.path)
        second.clean_up()
        second.people.keep(second.people.now.without(self.chance.choice([*self.view[PEOPLE], ""])))
        for name in dict(drafts_on(second.shelf)):
            second.shelf.keep(name, Draft())
        second.settle()
        second.folder.close()
        assert (set(second.refused), contents(self.path)) == ({Trouble.OPEN_TWICE}, before)

    @rule(1, lambda self: PEOPLE[0] not in self.spoiled)
    def edit_on_another_computer(self):
        """A synced folder then brings the file here, while this game is open."""
        self.restart()
        there = Opened(self.copy())
        if self.chance.random() < 0.5 and self.drafts():
            name, draft = self.chance.choice(self.drafts())
            there.shelf.keep(name, draft._replace(title=self.word()))
        else:
            name = None
            there.people.keep_person(Person(self.word(), ANIMALS[0]))
        there.folder.close()
        key = deck_key(name) if name else PEOPLE
        shutil.copy(there.folder.path / key[0], self.path / key[0])
        self.possible[key] = [seen_in(there)[key]]
        self.blocked.add(key[0])


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slowest) for n in range(1, 40))]
)
def test_nothing_is_lost_that_was_not_deleted_and_nothing_deleted_is_left(tmp_path, seed):
    Family(tmp_path / "family", seed).live(steps=40)
