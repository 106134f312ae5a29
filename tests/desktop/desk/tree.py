"""Search and print an accessibility tree, as atspi_script.py describes it."""

import re
from typing import Any

# role, name, description, text, states, extents (x, y, width, height), actions, children
Node = dict[str, Any]


def showing(nodes, name=None, role=None):
    """The nodes on the screen, in order. `name` is a whole name, or a pattern to search for."""
    found = []
    for node in nodes:
        if node["role"] != "application" and "showing" not in node["states"]:
            continue  # Qt calls the items of a hidden view showing.
        if node["extents"] and role in (None, node["role"]) and _is_named(node, name):
            found.append(node)
        found += showing(node["children"], name, role)
    return found


def _is_named(node, name):
    if isinstance(name, re.Pattern):
        return name.search(node["name"]) is not None
    return name in (None, node["name"])


def centre(node):
    """Where on the screen to click a node."""
    x, y, width, height = node["extents"]
    return x + width // 2, y + height // 2


def outline(nodes, depth=0):
    """A tree as indented text."""
    text = ""
    for node in nodes:
        keys = ("description", "text", "states", "extents", "actions")
        details = "".join(f" {key}={node[key]!r}" for key in keys if node[key])
        text += f"{'  ' * depth}{node['role']} {node['name']!r}{details}\n"
        text += outline(node["children"], depth + 1)
    return text
