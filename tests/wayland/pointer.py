"""A mouse for a headless compositor, through the wlr-virtual-pointer protocol.

Debian 12 has no program that does this. A message is an object, a size, an opcode and arguments.
"""

import socket
import struct

MANAGER = b"zwlr_virtual_pointer_manager_v1\0"
DISPLAY, REGISTRY, BOUND_MANAGER, POINTER = 1, 2, 3, 4


class Pointer:
    def __init__(self, display, width, height):
        self._size, self._socket = (width, height), socket.socket(socket.AF_UNIX)
        self._socket.settimeout(30)
        self._socket.connect(display)
        self._send(DISPLAY, 1, REGISTRY)  # get_registry
        offered = b""
        while MANAGER not in offered:
            more = self._socket.recv(4096)
            assert more, "the compositor hung up"
            offered += more
        (name,) = struct.unpack_from("I", offered, offered.index(MANAGER) - 8)
        interface = struct.unpack("8I", MANAGER)
        self._send(REGISTRY, 0, name, len(MANAGER), *interface, 1, BOUND_MANAGER)  # bind
        self._send(BOUND_MANAGER, 0, 0, POINTER)  # create_virtual_pointer

    def move(self, x, y):
        self._send(POINTER, 1, 0, int(x), int(y), *self._size)  # motion_absolute
        self._send(POINTER, 4)  # frame

    def close(self):
        self._socket.close()

    def _send(self, target, opcode, *words):
        size = 8 + 4 * len(words)
        self._socket.sendall(struct.pack(f"{2 + len(words)}I", target, size << 16 | opcode, *words))
