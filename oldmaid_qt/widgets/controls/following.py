"""Lets a widget take a plain signal, which does not know when a widget is deleted."""

from collections.abc import Callable
from typing import ParamSpec

from PySide6.QtCore import QObject

from oldmaid_qt.system.signals import Signal

P = ParamSpec("P")


def connect_while(owner: QObject, signal: Signal[P], receiver: Callable[P, object]) -> None:
    signal.connect(receiver)
    owner.destroyed.connect(lambda: signal.disconnect(receiver))
