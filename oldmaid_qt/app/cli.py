"""The `oldmaid` command. Qt loads step by step, so that a missing part gets a plain message."""

from __future__ import annotations

import gc
import sys
from collections.abc import Sequence

# Once PySide is loaded, it reads the source of every module that is imported.
# So the parts that have no Qt come first.
import oldmaid_qt.decks.draft
import oldmaid_qt.decks.making.archive
import oldmaid_qt.play.host
import oldmaid_qt.view.layout  # noqa: F401
from oldmaid_qt.app import diagnosis, environment


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # Starting makes many objects and no garbage. `running.run` turns it on again.
    let_terminal_go = environment.supply_streams()
    try:
        from oldmaid_qt.app.arguments import parse
    except ImportError as error:
        if not (library := diagnosis.library_in(error)):
            raise
        # Without QtCore there is nothing to translate with.
        package = diagnosis.debian_package(library)
        sys.exit(f"oldmaid: {library} is missing. On Debian or Ubuntu: sudo apt install {package}")
    launch = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        from oldmaid_qt.app import running
    except ImportError as error:
        if not (library := diagnosis.library_in(error)):
            raise
        sys.exit(launch.why_no_window(library))
    if launch.printing.get("print_deck"):
        return running.print_deck(launch)
    return running.check(launch) if launch.check else running.run(launch, let_terminal_go)
