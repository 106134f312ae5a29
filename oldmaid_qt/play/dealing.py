"""Every way of starting a game ends here, so none loses an unfinished one or goes uncounted."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.narration import answers
from oldmaid_qt.people.players import Person, Player
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.play.children import Children
from oldmaid_qt.play.next_game import NextGame
from oldmaid_qt.play.phone_lobby import PhoneLobby
from oldmaid_qt.play.screens import Screens
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.system.signals import Signal
from oldmaid_qt.table.practice import PracticeTable
from oldmaid_qt.table.setup import GameRecord, Setup
from oldmaid_qt.table.table import Table

if TYPE_CHECKING:
    from oldmaid_qt.storage.stores import Stores


class Dealing:
    """Makes the table, and seats the room's presenter at it."""

    def __init__(
        self,
        presenter: Presenter,
        screens: Screens,
        stores: Stores,
        lobby: PhoneLobby,
        allowance: Allowance,
    ) -> None:
        # Before the room joins it, with whether it is a game that is taken up again.
        self.table_made = Signal[[Table, bool]]()
        self.table_left = Signal[[]]()
        self._presenter, self._screens = presenter, screens
        self._lobby, self._allowance = lobby, allowance
        self._preferences, self._people = stores.preferences, stores.people
        self._saved, self._shelf = stores.saved, stores.shelf
        self.next = NextGame(stores, lambda: presenter.game_language)
        self.children = Children(presenter, stores.preferences)
        self.table: Table | None = None
        self._question: tuple[Setup, GameRecord] | None = None  # The new game, and the old.
        self._has_ended: Table | None = None
        presenter.ended.connect(partial(self.note_the_end, presenter))

    def handlers(self) -> Handlers:
        return {
            Action.LITTLE_ONES: partial(self._play, little=True),
            Action.CLASSIC: partial(self._play, little=False),
            Action.PLAY_DECK: self._play_deck,
            Action.PLAY_AGAIN: self.play_again,
            Action.DEAL_NUMBER: lambda deal: self._deal(self.again._replace(deal=deal)),
            Action.REPLAY: self._replay,
            Action.PRACTICE: self._practice,
            Action.REPLACE_GAME: partial(self._answer, replaces=True),
            Action.FINISH_GAME: partial(self._answer, replaces=False),
        }

    @property
    def again(self) -> Setup:
        """The game that Play Again deals."""
        return self.next.again(self.table.setup if self.table else None)

    def offered(self, *, little: bool) -> GameRecord | None:
        """The unfinished game that this one of Home's pictures goes on with."""
        wanted = self.next.fresh(self._people.now.playing, little=little)
        if (ending := self._ending) and self.next.is_same_kind(ending.setup, wanted):
            return ending
        game = self.next.unfinished(wanted)
        if game is None or self.next.has_new_rules(game.setup):
            return None
        return None if self.next.has_too_short_a_deck(game.setup) else game

    @property
    def _ending(self) -> GameRecord | None:
        """The game whose last move is made, but has yet to be told."""
        is_at_a_game = self.table and not self.table.setup.practice
        is_being_told = is_at_a_game and self._presenter.state.under_way
        return self._saved.now if is_being_told and not self._saved.unfinished else None

    def start(self, setup: Setup, *, in_place_of: GameRecord | None = None) -> None:
        """Any other unfinished game is put aside."""
        if self._allowance.is_used_up:
            self._screens.say_goodbye()
        else:
            setup = self._saved.without_deleted(setup).named_in(self._presenter.game_language.code)
            self._lobby.once_all_are_here(setup, partial(self._start_now, setup, in_place_of))

    def play_again(self) -> None:
        self._deal(self.again)

    def resume(self, game: GameRecord) -> None:
        if self._allowance.is_used_up:
            self._screens.say_goodbye()
            return
        self._saved.take_up(game)
        setup = self.next.in_new_looks(game.setup)
        if setup != game.setup:
            self._saved.keep(game._replace(setup=setup))
        setup = setup._replace(players=tuple(map(self._with_latest_recording, setup.players)))
        setup = setup.named_in(self._presenter.game_language.code)
        self._rejoin(self._set(Table.resume(game._replace(setup=setup), self._saved.keep), True))

    def seat_at(self, table: Table) -> None:
        self._set(table, False)
        self.table_made.emit(table, False)
        seats = self._lobby.seats_here(table.setup)
        self._presenter.join(table, seats, in_company=len(table.setup.people) > 1)

    def seat_again(self) -> None:
        """Take up the table where it stands, with whoever now plays at this computer."""
        game = self._presenter.showing.game
        assert self.table is not None and game is not None
        self._rejoin(self.table, told=len(game.scene.view.events))

    def note_the_end(self, listener: Presenter) -> None:
        """Once for each game, when the first listener has got there. The room may be away."""
        game, table = listener.showing.game, self.table
        if not (game and table and game.identity is table.identity) or table is self._has_ended:
            return
        self._has_ended = table
        self.children.note_the_end(game)
        if table.setup.practice and self._preferences.device.owes_show_me:
            self._preferences.choose(owes_show_me=False)
        elif game.scene.view.loser is not None and not table.setup.practice:
            players = self._saved.without_deleted(table.setup).players
            self._people.remember_maid(players[game.scene.view.loser])

    def put_away(self) -> None:
        """The game stays stored for its people."""
        self.table = None
        self._presenter.get_up()
        self._lobby.seat(None, is_resumed=False)
        self.table_left.emit()

    def _play(self, *, little: bool) -> None:
        people, device = self._people.now.playing, self._preferences.device
        if game := self.offered(little=little):
            self._go_on_with(game)
        elif little and len(people) == 1 and (device.owes_show_me or not device.has_played):
            if self.table and self.table.setup.practice and self._presenter.state.under_way:
                self._screens.back_to_the_table()
            else:
                self._start_chosen(self.next.practice(people, by_keys=self._screens.keys_are_used))
        else:
            setup = self.next.with_deck(self.next.fresh(people, little=little))
            self._ask_first(setup, self.next.unfinished(setup))

    def _play_deck(self, name: str) -> None:
        last = self.table.setup if self.table else None
        people = self.next.people_after(last)
        little = last.little_ones if last else all(person.way == "little" for person in people)
        self._preferences.choose(deck=name)
        options = self._preferences.game._replace(variant="pictures")
        self._deal(self.next.with_deck(self.next.fresh(people, little=little, options=options)))

    def _practice(self) -> None:
        people = self.next.people_after(self.table.setup if self.table else None)
        self._start_chosen(self.next.practice(people, by_keys=self._screens.keys_are_used))

    def _replay(self) -> None:
        if self.table:
            self._deal(self.table.setup)
        else:
            self._presenter.guide.answer(answers.NO_GAME)

    def _deal(self, setup: Setup) -> None:
        """It would take the place of the latest game, if that is of its kind."""
        latest = self._saved.now if self._saved.unfinished and not setup.practice else None
        is_a_rival = latest is not None and self.next.is_same_kind(latest.setup, setup)
        self._ask_first(setup, latest if is_a_rival else None)

    def _ask_first(self, setup: Setup, unfinished: GameRecord | None) -> None:
        if unfinished and not self._allowance.is_used_up:
            self._question = setup, unfinished
            self._screens.ask_to_replace_the_game()
        else:
            self._start_chosen(setup)

    def _answer(self, *, replaces: bool) -> None:
        """The old game may have moved on meanwhile, on its phones."""
        if self._question is None:
            return
        setup, asked_about = self._question
        games = (g for g in self._saved.to_continue if self.next.is_same_kind(g.setup, setup))
        old = next((game for game in games if game.setup.deal == asked_about.setup.deal), None)
        if replaces:
            self._start_chosen(setup, old)
        elif old:
            self._go_on_with(old)
        else:
            self._screens.back_to_the_table()

    def _go_on_with(self, game: GameRecord) -> None:
        table = self.table
        is_live = table is not None and not table.setup.practice and game == self._saved.now
        is_unchanged = self.next.in_new_looks(game.setup) == game.setup
        must_stay = self._allowance.is_used_up or self._ending is not None
        if table and is_live and (is_unchanged or must_stay or table.is_storing):
            self._screens.back_to_the_table()
        else:
            self.resume(game)

    def _start_chosen(self, setup: Setup, in_place_of: GameRecord | None = None) -> None:
        device = self._preferences.device
        was_owed = device.owes_show_me or not device.has_played
        is_owed = was_owed and (setup.practice or not setup.is_for_little_ones)
        if (device.has_played, device.owes_show_me) != (True, is_owed):
            self._preferences.choose(has_played=True, owes_show_me=is_owed)
        dealer = self._people.now.last_maid if self._preferences.game.loser_deals else None
        self.start(setup.dealt_by(dealer), in_place_of=in_place_of)

    def _start_now(self, setup: Setup, in_place_of: GameRecord | None) -> None:
        if setup.practice:
            self.seat_at(PracticeTable(setup))
            return
        if in_place_of and in_place_of in self._saved.to_continue:
            self._saved.take_up(in_place_of)
        else:
            self._saved.put_aside()
        self.seat_at(Table.deal(self.children.sized(setup), self._saved.keep))

    def _set(self, table: Table, is_resumed: bool) -> Table:
        self.table = table
        self.children.seat_at(table)
        self.next.note_deal()
        self._allowance.count(table)
        self._lobby.seat(table, is_resumed=is_resumed)
        self._shelf.recordings.lay_out(self._saved.without_deleted(table.setup).deck.sounds)
        return table

    def _with_latest_recording(self, player: Player) -> Player:
        now = self._people.now.find(player.id)
        if now and isinstance(player, Person) and now.typed_name == player.typed_name:
            return player._replace(recording=now.recording)
        return player

    def _rejoin(self, table: Table, told: int | None = None) -> None:
        self.table_made.emit(table, True)
        seats, in_company = self._lobby.seats_here(table.setup), len(table.setup.people) > 1
        self._presenter.rejoin(table, seats, in_company=in_company, told=told)
