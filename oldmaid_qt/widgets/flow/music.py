"""When the music plays: on a child's screens, while somebody is there."""

from PySide6.QtCore import QObject

from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.output import Route
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.flow.activity import Activity
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.table.game_screen import GameScreen


class Music(QObject):
    """It cannot duck under a screen reader, so there it stays off."""

    def __init__(
        self,
        screens: ScreenStack,
        presenter: Presenter,
        output: DeviceOutput,
        preferences: Preferences,
        activity: Activity,
    ) -> None:
        super().__init__(screens)
        self._screens, self._presenter, self._output = screens, presenter, output
        self._preferences, self._activity = preferences, activity
        self.playing: str | None = None
        route_changed = presenter.guide.route_changed
        for news in (screens.changed, presenter.changed, preferences.changed, route_changed):
            news.connect(self._follow)
        activity.changed.connect(self._follow)

    def _follow(self) -> None:
        if self._wanted != self.playing:
            self.playing = self._wanted
            self._output.play_music(self.playing)

    @property
    def _wanted(self) -> str | None:
        screen, output = self._screens.top, self._output
        can_duck = output.route is Route.GAME and not output.reader.certain
        is_on = self._preferences.device.music and self._activity.is_active and can_duck
        if not (is_on and screen):
            return None
        if not isinstance(screen, GameScreen):
            is_for_a_child = screen.for_a_child and output.way.style == "little"
            return self._preferences.game.place if is_for_a_child else None
        game = screen.game
        is_held_or_elsewhere = self._presenter.showing.paused or (
            game.is_elsewhere and game.scene.is_public
        )
        return game.place if game.is_little and not is_held_or_elsewhere else None
