"""What the screens are made from."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.options.voice_offer import VoiceOffer
from oldmaid_qt.play.host import Host
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.stores import Stores
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.frame.window import Window

if TYPE_CHECKING:
    from oldmaid_qt.phones.network import Place


class Parts(NamedTuple):
    """`check_up` gives the lines of Check This Computer, and whether they are final."""

    window: Window
    host: Host
    presenter: Presenter
    stores: Stores
    voice: Voice
    output: DeviceOutput
    voice_offer: VoiceOffer
    check_up: Callable[[], tuple[list[Phrase], bool]]
    clock: Clock
    listen: Place | None  # Where phones are to connect, if that was asked for.
