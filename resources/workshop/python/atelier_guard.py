"""Stops code that misbehaves, and says where. The parent process kills whatever gets past this."""
from __future__ import annotations

import ast
import builtins
import faulthandler
import io
import os
import sys
import time
import types
from collections.abc import Callable

from atelier_system import forbid_processes, on_timer, set_timers
from atelier_values import clean

PUPIL_FILE = "pupil"
NEW_PROCESS_EVENTS = {"os.fork", "os.forkpty", "os.posix_spawn", "os.exec", "subprocess.Popen"}
Message = dict[str, object]


class Stop(BaseException):
    """Ends a call for a reason that is not a Python error."""

    def __init__(self, kind: str, text: str = "", line: object = None) -> None:
        super().__init__(text)
        self.kind = kind
        self.line = line


class Console(io.TextIOWrapper):
    """What one call prints."""

    def __init__(self, limit: int) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8")
        self.limit = limit
        self.parts: list[str] = []
        self.room = limit

    def write(self, text: str) -> int:
        self.parts.append(text[:max(self.room, 0)])
        self.room -= len(text)
        if self.room < 0:
            raise Stop("flood")
        return len(text)

    def restart(self) -> None:
        self.parts = []
        self.room = self.limit

    def text(self) -> str:
        return clean("".join(self.parts))


class Keyboard(io.StringIO):
    """Nobody types during a test, but a question that sets a variable at the top level may be given an answer."""

    def __init__(self) -> None:
        super().__init__()
        self.answers: list[str] = []

    def readline(self, _size: int | None = -1) -> str:  # type: ignore[override]
        if not self.answers:
            raise Stop("input")
        return self.answers.pop()

    read = readline


def pass_on_stop() -> None:
    """Starts each of the pupil's `except` blocks, so that a bare one cannot swallow a stop."""
    error = sys.exc_info()[1]
    if isinstance(error, (Stop, MemoryError)):
        raise error


def refuse_processes(event: str, _arguments: tuple[object, ...]) -> None:
    if event in NEW_PROCESS_EVENTS:
        raise PermissionError("no other program can be started here")


def stopper(kind: str) -> Callable[..., None]:
    def stop(*_arguments: object, **_options: object) -> None:
        raise Stop(kind)
    return stop


class Guard:
    def __init__(self, limits: dict[str, float], error_stream: int) -> None:
        self.limits = limits
        self.console = Console(int(limits["output"]))
        self.tree = ast.Module([], [])
        self.slept = 0.0
        self.started = 0.0
        self.running = False
        on_timer(self.time_is_up, error_stream)
        # This still writes the line when the interpreter crashes.
        faulthandler.enable(error_stream, all_threads=False)
        self.keyboard = Keyboard()
        vars(sys).update(stdin=self.keyboard, stdout=self.console, stderr=self.console)
        vars(builtins).update(input=lambda _question="": self.keyboard.readline(), __pass_on_stop__=pass_on_stop)
        vars(time).update(sleep=self.sleep)
        # Games in a terminal clear the screen with os.system.
        vars(os).update(_exit=stopper("exit"), system=lambda _command: 0)
        forbid_processes()
        sys.addaudithook(refuse_processes)

    def sleep(self, seconds: float) -> None:
        """A short pause for an animation costs nothing; a long one is a failure."""
        self.slept += seconds
        if seconds >= self.limits["sleep"] or self.slept >= self.limits["sleeps"]:
            raise Stop("waits")

    def time_is_up(self, _signal: int, _frame: object) -> None:
        if self.running:
            busy = time.process_time() - self.started > self.limits["call"] / 10
            raise Stop("endless" if busy else "waits")

    def run(self, action: Callable[[], object]) -> Message | None:
        """Returns the fault that ended `action`, if one did."""
        self.console.restart()
        self.slept = 0.0
        self.started = time.process_time()
        set_timers(self.limits["call"], self.limits["wait"])
        try:
            self.running = True
            action()
            self.running = False
        except BaseException as error:
            self.running = False
            return self.describe(error)
        return None

    @staticmethod
    def rest() -> None:
        set_timers(0, 0)

    def describe(self, error: BaseException) -> Message:
        frame, line = None, 0
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == PUPIL_FILE:
                frame, line = trace.tb_frame, trace.tb_lineno or line
            trace = trace.tb_next
        if isinstance(error, Stop):
            return {"kind": error.kind, "text": str(error), "line": error.line or line}
        for cause, kind in ((RecursionError, "recursion"), (MemoryError, "memory"), (SystemExit, "exit")):
            if isinstance(error, cause):
                return {"kind": kind, "line": line}
        fault: Message = {"kind": "exception", "text": clean(f"{type(error).__name__}: {error}"[:300]), "line": line}
        if isinstance(error, IndexError) and frame:
            fault.update(self.missed_index(frame, line))
        return fault

    def missed_index(self, frame: types.FrameType, line: int) -> Message:
        """Python does not say which index was out of range: read the line's subscripts again."""
        for node in self.subscripts(line):
            try:
                items, index = (eval(compile(ast.Expression(part), "", "eval"), frame.f_globals, frame.f_locals)
                                for part in (node.value, node.slice))
                if isinstance(items, list) and isinstance(index, int) and not -len(items) <= index < len(items):
                    return {"index": index, "length": len(items)}
            except Exception:
                continue
        return {}

    def subscripts(self, line: int) -> list[ast.Subscript]:
        """Those that can be evaluated without running any of the pupil's functions."""
        def harmless(node: ast.AST) -> bool:
            return not isinstance(node, ast.Call) or getattr(node.func, "id", "") == "len"

        known: dict[int, list[ast.Subscript]] = vars(self.tree).setdefault("subscripts", {})
        if line not in known:
            known[line] = [node for node in ast.walk(self.tree) if isinstance(node, ast.Subscript)
                           and node.lineno == line and all(map(harmless, ast.walk(node)))]
        return known[line]
