"""How a person presses, and at what pace."""

from __future__ import annotations

from oldmaid_qt.language.phrases import translate
from oldmaid_qt.options.option import (
    OFF,
    Choice,
    Option,
    Settings,
    check_box,
    list_of,
    seconds,
    slider,
)


def pace(of: Settings) -> Option:
    #: Explains the choice before it, in one line.
    waits = translate("Options", "The game waits for you after each move.")
    #: Explains the choice before it, in one line.
    straight_on = translate("Options", "Straight on to your next turn.")
    choices = [
        #: A pace.
        Choice("step", translate("Options", "Step by step"), waits),
        #: A pace.
        Choice("slow", translate("Options", "Slow")),
        #: A pace.
        Choice("normal", translate("Options", "Normal", "pace")),
        #: A pace.
        Choice("fast", translate("Options", "Fast")),
        #: A pace.
        Choice("instant", translate("Options", "Instant"), straight_on),
    ]
    #: A setting: how quickly one move follows another.
    return list_of(of, "pace", translate("Options", "Pace of the game"), choices)


def switches(of: Settings) -> Option:
    #: Explains the choice before it, in one line.
    one = translate("Options", "The highlight moves by itself, and a press chooses.")
    #: Explains the choice before it, in one line.
    two = translate("Options", "One moves the highlight, and the other chooses.")
    choices = [
        Choice(0, OFF),
        #: A choice.
        Choice(1, translate("Options", "One switch"), one),
        #: A choice.
        Choice(2, translate("Options", "Two switches"), two),
    ]
    #: A setting, for players who use one or two large buttons in place of a keyboard.
    title = translate("Options", "Switches (big buttons)")
    return list_of(of, "switches", title, choices)


def what_is_scanned(of: Settings) -> Option:
    #: Explains the choice before it, in one line.
    error_free = translate("Options", "No press can go wrong. Wait, and the Menu is offered.")
    #: Explains the choice before it, in one line.
    still = translate("Options", "The highlight stands still, and any press takes a card.")
    choices = [
        #: A choice.
        Choice("cards", translate("Options", "Only cards"), error_free),
        #: A choice.
        Choice("any", translate("Options", "Any card, with no choosing"), still),
        #: A choice.
        Choice("all", translate("Options", "Cards and buttons")),
    ]
    #: A setting: where the ring stops, for a player with a switch.
    return list_of(of, "scan", translate("Options", "What the switch can choose"), choices)


def scan_time(of: Settings) -> Option:
    #: A setting: how long the highlight stays at each stop, with one switch.
    title = translate("Options", "Time on each card")
    return slider(of, "scan_ms", title, (500, 1000, 1500, 2000, 3000, 5000, 8000, 15000), seconds)


def hold_time(of: Settings) -> Option:
    #: A setting: a shorter press of a switch does not count.
    title = translate("Options", "How long to hold the switch")
    return slider(of, "hold_ms", title, (0, 250, 500, 1000, 2000, 3000), seconds)


def dwell_time(of: Settings) -> Option:
    #: A setting: holding the pointer still on something presses it.
    title = translate("Options", "Hold the pointer still to click")
    return slider(of, "dwell_ms", title, (0, 500, 1000, 1500, 2000, 3000, 5000), seconds)


def second_press(of: Settings) -> Option:
    #: A setting: for how long a second press is taken for a slip.
    title = translate("Options", "How long to ignore a second press")
    return slider(of, "guard_ms", title, (0, 250, 500, 1000, 2000, 3000), seconds)


def devices(of: Settings) -> Option:
    choices = [
        #: What a person moves with.
        Choice("anything", translate("Options", "Any free mouse, keyboard or controller")),
        #: What a person moves with.
        Choice("pointer", translate("Options", "The mouse or touch")),
        #: What a person moves with.
        Choice("keys", translate("Options", "The keyboard")),
    ]
    #: A setting: which devices are a person's, at a table with others.
    return list_of(of, "moves_with", translate("Options", "What I play with"), choices)


def letter_keys(of: Settings) -> Option:
    #: A check box: keys such as H and P.
    return check_box(of, "letter_keys", translate("Options", "Use letter keys as shortcuts"))
