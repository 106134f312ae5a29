"""What the accessibility tree says of a widget, as plain values.

Never keep an interface. PySide does not see it die with its widget, and then hands out the
stale wrapper for whatever is next made at that address.
"""

from PySide6.QtGui import QAccessible


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def role_of(widget):
    return QAccessible.queryAccessibleInterface(widget).role()


def rows_with_focus(view):
    face = QAccessible.queryAccessibleInterface(view)
    return [row for row in range(face.childCount()) if face.child(row).state().focused]


def whole_tree(widget):
    """Every text in the tree, of hidden widgets too."""
    return _texts_under(QAccessible.queryAccessibleInterface(widget))


def _texts_under(face):
    texts = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
    children = (face.child(place) for place in range(face.childCount()))
    return " ".join([*map(face.text, texts), *(_texts_under(c) for c in children if c)])


def toggle(widget, row=None, action="Toggle"):
    """As voice control, or a reader's "activate", does it."""
    face = QAccessible.queryAccessibleInterface(widget)
    (face if row is None else face.child(row)).actionInterface().doAction(action)
