"""Run by the system's Python, the only one that can import pyatspi.

With no arguments, print the accessibility tree as JSON. With NAME ACTION, perform that action
(or, if it is empty, the first) on the object of that name, preferring one that is showing.
With --focus, print the time and the name of whatever takes the focus, until ended.
"""

import json
import sys
import time

import pyatspi


def actions(obj):
    if "Action" not in obj.get_interfaces():
        return []
    offered = obj.queryAction()
    return [offered.getName(index) for index in range(offered.nActions)]


def describe(obj):
    kinds = obj.get_interfaces()
    box = obj.queryComponent().getExtents(pyatspi.DESKTOP_COORDS) if "Component" in kinds else None
    return {
        "role": obj.getRoleName().replace("push button", "button"),  # Its name in older AT-SPI.
        "name": obj.name,
        "description": obj.description,
        "text": obj.queryText().getText(0, -1) if "Text" in kinds else "",
        "states": sorted(map(pyatspi.stateToString, obj.getState().getStates())),
        "extents": box and [box.x, box.y, box.width, box.height],
        "actions": actions(obj),
        "children": [describe(child) for child in obj if child is not None],
    }


def act(desktop, name, action):
    def fits(obj):
        return obj and obj.name == name and (action in actions(obj) if action else actions(obj))

    found = pyatspi.findAllDescendants(desktop, fits)
    if not found:
        sys.exit(f"nothing named {name!r} offers the action {action or '(any)'}")
    obj = max(found, key=lambda obj: obj.getState().contains(pyatspi.STATE_SHOWING))
    obj.queryAction().doAction(actions(obj).index(action) if action else 0)


def print_focus(event):
    if event.detail1:
        # On entering a list, Qt may name only the list.
        rows = [row for row in event.source if row.getState().contains(pyatspi.STATE_FOCUSED)]
        print(json.dumps([time.monotonic(), (rows or [event.source])[0].name]), flush=True)


if __name__ == "__main__":
    desktop = pyatspi.Registry.getDesktop(0)
    if sys.argv[1:] == ["--focus"]:
        pyatspi.Registry.registerEventListener(print_focus, "object:state-changed:focused")
        print(json.dumps([0, ""]), flush=True)
        pyatspi.Registry.start()
    elif sys.argv[1:]:
        act(desktop, *sys.argv[1:])
    else:
        print(json.dumps([describe(app) for app in desktop if app and app.name != "orca"]))
