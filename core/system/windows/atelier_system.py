"""What the Python child needs from the operating system. This is the version for Windows."""
from __future__ import annotations

import _thread
import faulthandler
import math
import signal
from collections.abc import Callable
from time import monotonic, process_time, sleep

TICK_SECONDS = 0.03
# A single long operation keeps the timers' thread from running. After this long, faulthandler reports its line.
STUCK_SECONDS = 0.9


class Timers:
    """Windows has no timer signals, so a thread reads the clocks and has the main one act as if a signal had come."""

    def __init__(self) -> None:
        self.error_stream = 2
        self.period = 0.0
        self.processor_end = self.clock_end = math.inf
        self.resting = _thread.allocate_lock()

    def are_running(self) -> bool:
        return min(self.processor_end, self.clock_end) < math.inf

    def set(self, processor_seconds: float, clock_seconds: float) -> None:
        were_running = self.are_running()
        self.period = processor_seconds
        self.processor_end = process_time() + processor_seconds if processor_seconds else math.inf
        self.clock_end = monotonic() + clock_seconds if clock_seconds else math.inf
        if not self.are_running():
            faulthandler.cancel_dump_traceback_later()
        elif not were_running:
            self.put_off_report()
            if self.resting.locked():
                self.resting.release()

    def put_off_report(self) -> None:
        faulthandler.dump_traceback_later(STUCK_SECONDS, file=self.error_stream)

    def watch(self) -> None:
        while self.resting.acquire():
            while self.are_running():
                sleep(TICK_SECONDS)
                self.look()

    def look(self) -> None:
        if self.are_running():
            self.put_off_report()
        if monotonic() >= self.clock_end:
            self.clock_end = math.inf
            faulthandler.dump_traceback(self.error_stream)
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
    timers.error_stream = error_stream
    _thread.start_new_thread(timers.watch, ())


def forbid_processes() -> None:
    """The job object limits processes. Threads are refused in the same words as on Linux."""
    def refuse(*_arguments: object, **_options: object) -> None:
        raise RuntimeError("can't start new thread")
    vars(_thread).update(start_new_thread=refuse, start_joinable_thread=refuse)


def times_blocked() -> int:
    """Windows does not tell waiting from being kept waiting, so a function's total counts processor time alone."""
    return 0
