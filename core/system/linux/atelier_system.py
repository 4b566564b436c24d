"""What the Python child needs from the operating system. This is the version for Linux."""
from __future__ import annotations

import faulthandler
import resource
import signal
from collections.abc import Callable


def on_timer(handler: Callable[[int, object], None], error_stream: int) -> None:
    """The line is first written to `error_stream`, in case the interpreter is too busy to run `handler`."""
    signal.signal(signal.SIGPROF, handler)
    signal.signal(signal.SIGALRM, handler)
    faulthandler.register(signal.SIGALRM, error_stream, all_threads=False, chain=True)


def set_timers(processor_seconds: float, clock_seconds: float) -> None:
    """The first repeats. Zero cancels."""
    signal.setitimer(signal.ITIMER_PROF, processor_seconds, processor_seconds)
    signal.setitimer(signal.ITIMER_REAL, clock_seconds)


def forbid_processes() -> None:
    resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))


def times_blocked() -> int:
    """How often this process has given up the processor to wait for something."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw
