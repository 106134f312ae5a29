"""A real folder that can be full or read-only, and be copied at each step of a write."""

import contextlib
import errno
import os
import shutil
import sys
import threading

_watched = []


def _audit(event, arguments):
    if _watched and event in ("open", "os.rename", "os.remove", "os.mkdir"):
        for disk in _watched:
            disk.before(event, arguments)


sys.addaudithook(_audit)


def copy_of(folder, to):
    return shutil.copytree(folder, to, ignore=shutil.ignore_patterns(".running"))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".running")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Disk(contextlib.AbstractContextManager):
    """Python announces each file operation before it is made, and here it may be refused.

    Only the game's writing thread is affected, so the test can still arrange the folder.
    """

    def __init__(self, folder):
        self.folder, self.state, self.before_each_step = folder, "works", None
        _watched.append(self)

    def __exit__(self, *_):
        _watched.remove(self)

    def before(self, event, arguments):
        is_read = event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)
        is_ours = str(arguments[0]).startswith(f"{self.folder}{os.sep}")
        if is_read or not is_ours or threading.current_thread() is threading.main_thread():
            return
        if self.state == "read-only":
            raise OSError(errno.EROFS, "read-only")
        if self.state == "full" and event == "open":
            raise OSError(errno.ENOSPC, "full")
        if self.before_each_step:
            self.before_each_step()
