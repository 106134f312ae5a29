"""A window that prints the input that it gets, for the desk's own tests."""

from PySide6.QtWidgets import QApplication, QListWidget, QPushButton, QVBoxLayout, QWidget


class Window(QWidget):
    def keyPressEvent(self, event):
        print("repeat" if event.isAutoRepeat() else "key", event.text(), flush=True)

    def mouseDoubleClickEvent(self, event):
        print("double click", flush=True)

    def mouseMoveEvent(self, event):
        print("pointer at", *event.globalPosition().toPoint().toTuple(), flush=True)


if __name__ == "__main__":
    app = QApplication()
    window = Window(windowTitle="Sample", mouseTracking=True)
    window.setMinimumSize(300, 300)
    layout = QVBoxLayout(window)
    hidden = QListWidget(visible=False)
    hidden.addItem("Plum")
    layout.addWidget(hidden)
    for name in ("Apple", "Pear"):
        button = QPushButton(name)
        button.clicked.connect(lambda _, name=name: print("pressed", name, flush=True))
        layout.addWidget(button)
    layout.addStretch()
    window.show()
    app.exec()
