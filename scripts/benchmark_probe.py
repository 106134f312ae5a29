"""The half of benchmark.py that runs inside the measured process, in place of its event loop."""

import os
import sys
import time

STARTED, MEASURE, *FLAGS = sys.argv[1:]
if MEASURE != "button":
    from oldmaid_qt.app import cli  # Before Qt, as in the game's own command.

from PySide6.QtWidgets import QApplication, QPushButton  # noqa: E402


def megabytes() -> float:
    with open("/proc/self/status") as status:  # noqa: PTH123 (pathlib would slow the button too)
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


def shown_window():
    """Painted, with the keyboard; and for the game, with a turn to play."""
    (window,) = (widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    while not (window.windowHandle().isExposed() and window.isActiveWindow() and is_dealt(window)):
        QApplication.processEvents()
    QApplication.processEvents()
    return window


def is_dealt(window) -> bool:
    return MEASURE == "button" or window.screens.top is not None


def running_game():
    import gc

    from oldmaid_qt.app.wiring import OldMaid

    gc.unfreeze()
    (game,) = (thing for thing in gc.get_objects() if isinstance(thing, OldMaid))
    game.preferences.use_for_now(guard_ms=0)
    return game


def press(game, action) -> None:
    game.dispatcher.perform(action)
    while game.presenter.state.waits_for_the_disk:
        QApplication.processEvents()


def launch() -> None:
    shown_window()
    print((time.monotonic() - float(STARTED)) * 1000)
    for _ in range(50):
        time.sleep(0.01)
        QApplication.processEvents()
    print(megabytes())


def frames() -> None:
    """Every animation of a whole game, at 60 frames a second: the tick, the paint and the flush."""
    from PySide6.QtCore import QVariantAnimation

    from oldmaid_qt.input.actions import Action

    window = shown_window()
    window.showFullScreen()
    while window.width() < 1920:
        QApplication.processEvents()
    game = running_game()
    game.preferences.use_for_now(pace="step")
    game.host.dealing.start(game.host.dealing.table.setup)
    press(game, Action.MOVE_ALONG_CARDS)
    toys = 0  # A child plays with one at each step, and sets off the ending.
    while True:
        screen = window.screens.top
        layer = screen.flight_layer
        QApplication.processEvents()
        clocks = screen.findChildren(QVariantAnimation)
        if running := {c for c in clocks if c.state() is QVariantAnimation.State.Running}:
            for clock in running:
                clock.pause()
            for moment in range(0, max(clock.duration() for clock in running) + 17, 17):
                began = time.perf_counter()
                for clock in running:
                    clock.setCurrentTime(moment)
                moving = any(flight.start_ms <= moment for flight in layer.flights)
                moving |= any(c.duration() > moment for c in running - {layer.clock})
                QApplication.processEvents()
                if moving:
                    print((time.perf_counter() - began) * 1000)
        is_over = not game.presenter.state.under_way
        if screen.for_a_child and toys < (2 if is_over else 1):
            toys += 1
            press(game, Action.PLAY_WITH_TOY)
        elif is_over:
            return
        else:
            toys = 0
            press(game, Action.PICK_FOR_ME if game.presenter.state.awaits_a_card else Action.GO_ON)


def games() -> None:
    from PySide6.QtCore import QEvent

    from oldmaid_qt.input.actions import Action

    shown_window()
    game = running_game()
    for played in range(1, 1001):
        while game.presenter.state.under_way:
            press(game, Action.PICK_FOR_ME)
        press(game, Action.PLAY_AGAIN)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if played in (100, 1000):
            print(megabytes())


def changes() -> None:
    from benchmark_changes import Changes

    shown_window()
    for _ in Changes(running_game(), with_input=MEASURE == "input").make():
        print(megabytes())


def measure_and_leave(*_: object) -> None:
    {"frames": frames, "games": games, "changes": changes, "input": changes}.get(MEASURE, launch)()
    sys.stdout.flush()
    os._exit(0)


if MEASURE == "button":
    application = QApplication([])
    button = QPushButton("Button")
    button.show()
    measure_and_leave()
else:
    QApplication.exec = measure_and_leave
    cli.main(FLAGS)
