"""Run by Windows Python: answers the calls of NVDA's controller interface, and prints each.

The interfaces' ids and the order of their calls are those of NVDA's nvdaController.idl.
"""

import ctypes
import json
import struct
import time
import uuid
from ctypes import POINTER, Structure, byref, c_uint, c_void_p, sizeof

CONTROLLER = "dff50b99-f7fd-4ca7-a82c-daeb3e025295"
CONTROLLER_3 = "019e4216-a9a1-7540-a217-e1a2d2793025"  # From NVDA 2026.3 on.
NDR = "8a885d04-1ceb-11c9-9fe8-08002b104860"
SENTENCE_S, OK = 0.8, struct.pack("<I", 0)

rpc, user, kernel = ctypes.windll.rpcrt4, ctypes.windll.user32, ctypes.windll.kernel32
Syntax = c_uint * 5
speaks_until, registered = 0, []


class Message(Structure):
    _fields_ = (("handle", c_void_p), ("form", c_uint), ("buffer", c_void_p), ("length", c_uint))


Call = ctypes.WINFUNCTYPE(None, POINTER(Message))


class Table(Structure):
    _fields_ = (("count", c_uint), ("calls", POINTER(Call)), ("reserved", c_void_p))


class Interface(Structure):
    _fields_ = (
        ("length", c_uint),
        ("id", Syntax),
        ("transfer", Syntax),
        ("table", POINTER(Table)),
        ("unused", c_void_p * 5),
    )


def note(call, request=b""):
    words = request[12:].decode("utf-16-le").partition("\0")[0]
    is_speaking = time.monotonic() < speaks_until
    print("NVDA", json.dumps([call, words, is_speaking]), flush=True)
    return OK


def speak(request):
    global speaks_until
    note("speak", request)
    speaks_until = max(speaks_until, time.monotonic()) + SENTENCE_S
    return OK


def cancel(request):
    global speaks_until
    note("cancel")
    speaks_until = 0
    return OK


def answering(answer):
    def call(message):
        reply = answer(ctypes.string_at(message[0].buffer, message[0].length))
        message[0].length = len(reply)
        rpc.I_RpcGetBuffer(message)
        ctypes.memmove(message[0].buffer, reply, len(reply))

    return Call(call)


def register(name, *answers):
    def syntax(name, version):
        return Syntax.from_buffer_copy(uuid.UUID(name).bytes_le + struct.pack("<HH", version, 0))

    table = Table(len(answers), (Call * len(answers))(*map(answering, answers)))
    registered.append(
        Interface(sizeof(Interface), syntax(name, 1), syntax(NDR, 2), ctypes.pointer(table))
    )
    assert rpc.RpcServerRegisterIf(byref(registered[-1]), None, None) == 0


def serve():
    session, desktop = c_uint(), ctypes.create_unicode_buffer(32)
    kernel.ProcessIdToSessionId(kernel.GetCurrentProcessId(), byref(session))
    handle = c_void_p(user.GetThreadDesktop(kernel.GetCurrentThreadId()))
    user.GetUserObjectInformationW(handle, 2, desktop, sizeof(desktop), None)
    endpoint = f"NvdaCtlr.{session.value}.{desktop.value}"
    assert rpc.RpcServerUseProtseqEpW("ncalrpc", 10, endpoint, None) == 0
    register(CONTROLLER, lambda _: OK, speak, cancel, lambda request: note("braille", request))
    register(CONTROLLER_3, lambda _: struct.pack("<I", time.monotonic() < speaks_until) + OK)
    assert rpc.RpcServerListen(1, 10, True) == 0
