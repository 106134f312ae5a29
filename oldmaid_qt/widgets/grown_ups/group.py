"""A class, or any named group, made from a list of names."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, fill, isolated, joined, live, plain, translate
from oldmaid_qt.options.groups import GroupEditor
from oldmaid_qt.people.players import LONGEST_GROUP
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import DONE, REMOVE, ConfirmRemoval
from oldmaid_qt.widgets.controls.field import Field, LinesField
from oldmaid_qt.widgets.controls.labels import Heading, TextLabel, label_for
from oldmaid_qt.widgets.controls.options import OptionControls
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.paint.text import START

#: A button, and its screen. A class of children, or any other group.
ADD_A_CLASS = translate("People", "Add a Class")
#: A button, and its screen.
EDIT_GROUP = translate("People", "Edit This Group")
_LONGEST_LIST, _MOST_LISTED = 100_000, 40


class GroupScreen(Subscreen):
    for_grown_ups = True

    def __init__(self, editor: GroupEditor) -> None:
        super().__init__()
        self._editor, sheet = editor, self.sheet
        self.title = ADD_A_CLASS if editor.group is None else EDIT_GROUP
        #: The box for the name of a class.
        self.field = Field(sheet, translate("People", "Name of the group"), LONGEST_GROUP)
        #: The box for a list of children.
        self.names = LinesField(sheet, translate("People", "Names to add"), _LONGEST_LIST)
        self._labels = [label_for(self.field), label_for(self.names)]
        self.message = TextLabel(sheet, live(self._advice), 14, bold=False, align=START)
        self._way = Heading(sheet, editor.way.title, 16, bold=False, align=START)
        self._ways = OptionControls(self).pictures(editor.way, shows_words=True)
        #: A button that puts in a list that was copied from another program.
        paste = translate("People", "Paste")
        self._buttons = [
            Button(sheet, "icons/keep", paste, self.names.paste),
            *[Button(sheet, "icons/close", REMOVE, self._ask_to_remove)] * bool(editor.group),
            Button(sheet, "icons/check", DONE, self._done, primary=True),
        ]
        self._is_filled = False

    def first_focus(self) -> QWidget:
        return self.field if self._editor.group else self.names

    def entered(self) -> None:
        """The words come after the focus, or Orca would pass over this screen in silence."""
        if not self._is_filled:
            self._is_filled = True
            self.field.setText(self._editor.title)
            self.names.setPlainText(self._editor.names)
            self.field.textEdited.connect(self._typed)
            self.names.edited.connect(self._typed)
            self.field.returnPressed.connect(lambda: self.focus_on(self.names))

    def _typed(self) -> None:
        self._editor.title, self._editor.names = self.field.text(), self.names.toPlainText()
        self.refresh()

    def _advice(self) -> Phrase:
        #: Under the box for a list of names: "24 names".
        count = translate("People", "%n names", None, len(names := self._editor.new_names))
        listed = [*map(isolated, names[:_MOST_LISTED]), *[plain("…")] * (len(names) > _MOST_LISTED)]
        return self._editor.fault() or joined(
            [count, joined(listed, ", ") if names else None], ": "
        )

    def _done(self) -> None:
        """A new group is next wanted at Home, where its players are chosen."""
        if fault := self._editor.fault():
            self.show_message(self.message, fault)
            return
        self._editor.keep()
        self.requested.emit(Action.BACK if self._editor.group else Action.HOME, None)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._editor.remove()
            self.go_back(2)

        #: {name} is like "Class 2".
        question = translate("People", "Remove {name}, and everyone in it?")
        self.open(ConfirmRemoval(fill(question, name=isolated(self._editor.group or "")), remove))

    def arrange_body(self, column: Column) -> None:
        for label, box in zip(self._labels, (self.field, self.names), strict=True):
            column.add(label)
            column.add(box)
        column.add(self.message)
        column.add(self._way)
        column.grid(self._ways, 120)
        column.grid(self._buttons, 200)
