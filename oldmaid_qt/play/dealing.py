"""Every way of starting a game ends here, so none loses an unfinished one or goes uncounted."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from oldmaid_qt.engine.rules import RANKS
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.language.phrases import Language, translate
from oldmaid_qt.narration import answers
from oldmaid_qt.people.players import Person, Player, seated
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.play.last_game import LastGame
from oldmaid_qt.play.phone_lobby import PhoneLobby
from oldmaid_qt.play.screens import Screens
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.system.signals import Signal
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.practice import PRACTICE, PracticeTable
from oldmaid_qt.table.setup import GameRecord, Setup
from oldmaid_qt.table.table import Table

if TYPE_CHECKING:
    from oldmaid_qt.storage.stores import Stores

#: A notice on the Family screen.
_NOBODY_PLAYS = translate("Family", "Choose at least one person to play.")


class Dealing:
    """Makes the table, and seats the room's presenter at it."""

    def __init__(
        self,
        presenter: Presenter,
        screens: Screens,
        stores: Stores,
        board: NoticeBoard,
        lobby: PhoneLobby,
        allowance: Allowance,
    ) -> None:
        # Before the room joins it, with whether it is a game that is taken up again.
        self.table_made = Signal[[Table, bool]]()
        self._presenter, self._screens, self._board = presenter, screens, board
        self._lobby, self._allowance = lobby, allowance
        self._preferences, self._people = stores.preferences, stores.people
        self._saved, self._shelf = stores.saved, stores.shelf
        self.table: Table | None = None
        self._asked_for: Setup | None = None
        self._last_game = LastGame(presenter, allowance, board)
        self.table_made.connect(self._lay_out_recordings)
        presenter.ended.connect(self._remember_maid)

    def handlers(self) -> Handlers:
        return {
            Action.CONTINUE: self._continue,
            Action.LITTLE_ONES: lambda: self._deal(self._little_game),
            Action.PLAY_WITH_FRIENDS: self._play_with_friends,
            Action.DEAL_ALONE: lambda: self._deal(self._chosen(self._preferences.game)),
            Action.DEAL_FAMILY: self._deal_family,
            Action.DEAL_SAME_TABLE: self._deal_same_table,
            Action.DEAL_NUMBER: lambda deal: self._deal(self._next_setup._replace(deal=deal)),
            Action.PLAY_AGAIN: self.play_again,
            Action.REPLAY: self._replay,
            Action.PRACTICE: lambda: self._deal(PRACTICE),
            Action.REPLACE_GAME: self._replace_game,
        }

    def can_continue(self) -> bool:
        return self._presenter.state.under_way or bool(self._saved.to_continue)

    def start(self, setup: Setup, *, replaces: bool = False) -> None:
        """An unfinished game is put aside, unless a person has said that this one `replaces` it."""
        if self._allowance.is_used_up:
            self._deal_no_more()
        else:
            setup = self._saved.without_deleted(setup)
            setup = setup.with_lone_gender(self._people.now.lone_gender)
            setup = setup if setup.practice else setup.named_in(self._language.code)
            self._lobby.once_all_are_here(setup, partial(self._start_now, setup, replaces))

    def play_again(self) -> None:
        self._deal(self._next_setup)

    def resume(self, game: GameRecord) -> None:
        self._saved.take_up(game)
        players = tuple(map(self._with_latest_recording, game.setup.players))
        setup = game.setup._replace(players=players).named_in(self._language.code)
        self.table = Table.resume(game._replace(setup=setup), self._saved.keep)
        self._lobby.seat(self.table, is_resumed=True)
        self._last_game.begin_game()
        self._rejoin(self.table)

    def seat_again(self) -> None:
        """Take up the table where it stands, with whoever now plays at this computer."""
        game = self._presenter.showing.game
        assert self.table is not None and game is not None
        self._rejoin(self.table, told=len(game.scene.view.events))

    def _with_latest_recording(self, player: Player) -> Player:
        now = self._people.now.find(player.id)
        if now and isinstance(player, Person) and now.typed_name == player.typed_name:
            return player._replace(recording=now.recording)
        return player

    def _rejoin(self, table: Table, told: int | None = None) -> None:
        self.table_made.emit(table, True)
        seats, in_company = self._lobby.seats_here(table.setup), len(table.setup.people) > 1
        self._presenter.rejoin(table, seats, in_company=in_company, told=told)

    def _start_now(self, setup: Setup, replaces: bool) -> None:
        if not (replaces or setup.practice):
            self._saved.put_aside()
        self._allowance.spend_one()  # At the deal, so that a game that is given up counts too.
        self.seat_at(
            PracticeTable(setup) if setup.practice else Table.deal(setup, self._saved.keep)
        )

    def seat_at(self, table: Table) -> None:
        self.table, setup = table, table.setup
        self._lobby.seat(self.table, is_resumed=False)
        self.table_made.emit(table, False)
        self._last_game.begin_game()
        seats = self._lobby.seats_here(setup)
        self._presenter.join(self.table, seats, in_company=len(setup.people) > 1)

    @property
    def _language(self) -> Language:
        return self._presenter.game_language

    @property
    def _next_setup(self) -> Setup:
        """The game that Play Again deals."""
        if self.table is None:
            return self._chosen(self._preferences.game)
        if self.table.setup.little_ones:
            return self._little_game
        setup = self.table.setup._replace(deal=None, dealer=None, place=self._little_game.place)
        if (
            setup.rules.variant == "pictures"
            and setup.rules.ranks == len(setup.deck.faces) < RANKS[-1]
        ):
            # The last deck held the game to that length, and the next may not.
            options = self._preferences.game._replace(variant="pictures")
            setup = setup._replace(rules=Setup.chosen(options, setup.players).rules)
        return setup.with_deck(self._shelf.chosen)

    @property
    def _little_game(self) -> Setup:
        setup = Setup.for_little_ones(self._preferences.game, self._people.now.child)
        return setup.with_deck(self._shelf.chosen)

    def _chosen(self, options: GameOptions, players: Sequence[Player] = ()) -> Setup:
        return Setup.chosen(options, players).with_deck(self._shelf.chosen)

    def _play_with_friends(self) -> None:
        """A game under way goes on, with the same cards, among the friends who were picked."""
        if self.table is None or not self._presenter.state.under_way:
            self._deal(self._next_setup if self.table else self._little_game)
            return
        record, picked = self.table.record, self._little_game.named_in(self._language.code)
        picked = picked.with_lone_gender(self._people.now.lone_gender)
        players = picked.players if record.setup.little_ones else record.setup.players
        setup = record.setup._replace(place=picked.place, players=players)
        if not setup.practice:
            setup = setup.with_deck(picked.deck)
        must_stay = setup.practice or self.table.is_storing or not self._saved.unfinished
        if setup.rules != record.setup.rules:  # The new deck has too few pictures for this deal.
            self._deal(setup._replace(deal=None, dealer=None))
        elif setup == record.setup or must_stay:
            self._screens.back_to_the_table()
        else:
            self._saved.keep(record._replace(setup=setup))
            self.resume(self._saved.to_continue[0])

    def _deal(self, setup: Setup) -> None:
        if self._saved.unfinished and not (setup.practice or self._allowance.is_used_up):
            self._asked_for = setup
            self._screens.ask_to_replace_the_game()
        else:
            self._start_chosen(setup)

    def _replace_game(self) -> None:
        self._start_chosen(self._asked_for or self._next_setup, replaces=True)

    def _start_chosen(self, setup: Setup, *, replaces: bool = False) -> None:
        if not self._preferences.device.has_played:
            self._preferences.choose(has_played=True)
        people = [setup.players[seat] for seat in setup.people]
        if len(people) == 1 and (alone := self._people.now.find(people[0].id)):
            self._people.remember_alone(alone)
        loser_deals = self._preferences.game.loser_deals
        dealer = self._people.now.last_maid if loser_deals else None
        self.start(setup.dealt_by(dealer), replaces=replaces)

    def _deal_no_more(self) -> None:
        """Lead back to the last game if it is unfinished, and otherwise say goodbye."""
        state = self._presenter.state
        if state.under_way:
            self._screens.back_to_the_table()
            self._last_game.tell()
        elif state is State.NO_GAME and self._saved.unfinished:
            self._continue(0)
        else:
            self._screens.say_goodbye()

    def _deal_family(self) -> None:
        options = self._preferences.family_game
        household = self._people.now.named_in(self._language.code)
        self._board.withdraw(_NOBODY_PLAYS)
        if not household.playing:
            self._board.post(_NOBODY_PLAYS, _NOBODY_PLAYS)
            return
        if household != self._people.now:
            self._people.keep(household)
        computers = options.computers_beside(len(household.playing))
        self._deal(self._chosen(options, seated(household.playing, computers, self._language)))

    def _deal_same_table(self) -> None:
        now = self._next_setup
        chosen = self._chosen(self._preferences.game, now.players)
        self._deal(chosen._replace(headphones=now.headphones, open_hands=now.open_hands))

    def _replay(self) -> None:
        if self.table:
            self._deal(self.table.setup)
        else:
            self._presenter.guide.answer(answers.NO_GAME)

    def _continue(self, place: int | None = None) -> None:
        under_way, games = self._presenter.state.under_way, self._saved.to_continue
        if place is None and len(games) > 1:
            self._screens.ask_which_game([game.setup.summary for game in games])
            return
        game = next(iter(games[place:]), None)
        is_at_a_game = under_way and self.table is not None and not self.table.setup.practice
        if game and not (is_at_a_game and game == self._saved.now):
            self.resume(game)
        elif under_way:
            self._screens.back_to_the_table()
        else:
            self._presenter.guide.answer(answers.NO_SAVED_GAME)

    def _lay_out_recordings(self, table: Table, is_resumed: bool) -> None:
        self._shelf.recordings.lay_out(self._saved.without_deleted(table.setup).deck.sounds)

    def _remember_maid(self) -> None:
        game = self._presenter.showing.game
        if game and self.table and game.scene.view.loser is not None and not game.is_practice:
            players = self._saved.without_deleted(self.table.setup).players
            self._people.remember_maid(players[game.scene.view.loser])
