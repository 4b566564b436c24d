"""What the Python child needs from the operating system. This is the version for Windows."""
from __future__ import annotations

import _thread
import faulthandler
import math
import signal
from collections.abc import Callable
from time import monotonic, process_time, sleep

TICK_SECONDS = 0.03
# A single operation that lasts this long keeps the timers' thread from running.
STUCK_SECONDS = 0.9


class Timers:
    """Windows has no timer signals, so a thread reads the clocks and has the main one act as if a signal had come."""

    def __init__(self) -> None:
        self.period = 0.0
        self.processor_end = self.clock_end = math.inf
        self.resting = _thread.allocate_lock()

    def set(self, processor_seconds: float, clock_seconds: float) -> None:
        self.period = processor_seconds
        self.processor_end = process_time() + processor_seconds if processor_seconds else math.inf
        self.clock_end = monotonic() + clock_seconds if clock_seconds else math.inf
        if self.resting.locked():
            self.resting.release()

    def watch(self, error_stream: int) -> None:
        while self.resting.acquire():
            while min(self.processor_end, self.clock_end) < math.inf:
                faulthandler.dump_traceback_later(STUCK_SECONDS, file=error_stream)
                sleep(TICK_SECONDS)
                self.look(error_stream)
            faulthandler.cancel_dump_traceback_later()

    def look(self, error_stream: int) -> None:
        if monotonic() >= self.clock_end:
            self.clock_end = math.inf
            faulthandler.dump_traceback(error_stream)
        elif process_time() >= self.processor_end:
            self.processor_end = process_time() + self.period
        else:
            return
        _thread.interrupt_main(signal.SIGBREAK)  # type: ignore[call-arg]  # it takes a signal since 3.10


timers = Timers()
set_timers = timers.set


def on_timer(handler: Callable[[int, object], None], error_stream: int) -> None:
    """The line is first written to `error_stream`, in case the interpreter is too busy to run `handler`."""
    signal.signal(signal.SIGBREAK, handler)
    _thread.start_new_thread(timers.watch, (error_stream,))


def forbid_processes() -> None:
    """The job object limits processes. Threads are refused in the same words as on Linux."""
    def refuse(*_arguments: object, **_options: object) -> None:
        raise RuntimeError("can't start new thread")
    vars(_thread).update(start_new_thread=refuse, start_joinable_thread=refuse)


def times_blocked() -> int:
    """Windows does not tell waiting from being kept waiting, so a function's total counts processor time alone."""
    return 0
