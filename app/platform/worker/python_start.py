"""Python's side of python_engine.h. It runs the harness, confines itself, and only then takes requests.

The first frame is the seccomp filter and the second the harness, which must import all that will ever be needed.
"""
import ctypes
import os
import struct
from collections.abc import Callable
from typing import Any, NoReturn

SOCKET = 0
HEADER = struct.Struct("IIi")  # FrameHeader, in frame.h.
ANSWERED, OUT_OF_MEMORY, DIED, UNCONFINED = 0, 2, 3, 4  # WorkerReply::Status.

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
SIGKILL = 9
SECCOMP_MODE_FILTER = 2
BYTES_PER_INSTRUCTION = 8


class FilterProgram(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


def receive_exactly(count: int) -> bytes:
    received = bytearray()
    while len(received) < count:
        part = os.read(SOCKET, count - len(received))
        if not part:
            os._exit(0)
        received += part
    return bytes(received)


def receive() -> bytes:
    return receive_exactly(HEADER.unpack(receive_exactly(HEADER.size))[0])


def send(status: int, text: str = "") -> None:
    body = text.encode("utf-8", "replace")
    unsent = memoryview(HEADER.pack(len(body), 0, status) + body)
    while unsent:
        unsent = unsent[os.write(SOCKET, unsent):]


def end_with(status: int, text: str = "") -> NoReturn:
    send(status, text)
    os._exit(0)


def confine(instructions: bytes) -> None:
    prctl = ctypes.CDLL(None, use_errno=True).prctl
    prctl.argtypes = [ctypes.c_int] + [ctypes.c_ulong] * 4
    program = FilterProgram(len(instructions) // BYTES_PER_INSTRUCTION, instructions)
    for option, first, second in ((PR_SET_PDEATHSIG, SIGKILL, 0), (PR_SET_NO_NEW_PRIVS, 1, 0),
                                  (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, ctypes.addressof(program))):
        if prctl(option, first, second, 0, 0) != 0:
            end_with(UNCONFINED, os.strerror(ctypes.get_errno()))


def serve() -> NoReturn:
    instructions = receive()
    scope: dict[str, Any] = {"__name__": "harness"}
    exec(receive().decode(), scope)
    handle: Callable[[str], str] = scope["handle"]
    confine(instructions)
    send(ANSWERED)
    while True:
        send(ANSWERED, handle(receive().decode("utf-8", "replace")))


try:
    serve()
except MemoryError:
    end_with(OUT_OF_MEMORY)
except BaseException as error:
    end_with(DIED, f"{type(error).__name__}: {error}")
