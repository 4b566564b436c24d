"""The Python side of the protocol described in core/workshop/run/Runner.h. It runs code and judges nothing."""
from __future__ import annotations

import functools
import json
import os
import random
import sys
import time
import types
from typing import Any

from atelier_guard import PUPIL_FILE, Guard, Message, Stop
from atelier_lesson import ROW_FUNCTIONS, Function, empty_grid, grid_arguments, parameters
from atelier_program import Program
from atelier_system import times_blocked
from atelier_values import encode, row_identities

DATA = (int, float, str, list, tuple, dict, set, type(None))
# Kept before the pupil's code can replace them.
leave = os._exit
dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Stopwatch:
    """Counts processor time, or the clock's if the code blocks: never the time taken by other programs."""

    def __init__(self) -> None:
        self.blocks = times_blocked()
        self.processor = time.process_time()
        self.clock = time.monotonic()

    def seconds(self) -> float:
        blocked = times_blocked() > self.blocks
        return time.monotonic() - self.clock if blocked else time.process_time() - self.processor


class Tracer:
    """Records the variables before each of the pupil's lines."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.steps: list[Message] = []

    def __call__(self, frame: types.FrameType, event: str, _argument: object) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != PUPIL_FILE or code.co_name.endswith(("comp>", "<genexpr>")):
            return None
        if event == "line":
            if len(self.steps) >= self.limit:
                raise Stop("steps")
            shared = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
            variables = [[name, encode(value)] for name, value in {**frame.f_locals, **shared}.items()
                         if isinstance(value, DATA)]
            self.steps.append({"line": frame.f_lineno, "path": self.path(frame), "variables": variables[:16]})
        return self

    @staticmethod
    def path(frame: types.FrameType | None) -> list[str]:
        names: list[str] = []
        while frame and len(names) < 4:
            if frame.f_code.co_filename == PUPIL_FILE and not frame.f_code.co_name.startswith("<"):
                names.insert(0, frame.f_code.co_name)
            frame = frame.f_back
        return names


class Calls:
    """One request: a function and its cases."""

    def __init__(self, program: Program, request: dict[str, Any]) -> None:
        self.program = program
        self.space = program.space
        self.request = request
        self.used: set[str] = set()
        for name in program.names:
            if name in program.own or callable(self.space.get(name)):
                self.space[name] = self.binding(name)
        self.function = self.binding(request["call"])
        self.parameters = parameters(self.function)

    def binding(self, name: str) -> Function:
        if name in self.request["own"] and name in self.program.own:
            function = self.program.own[name]
            aid = self.request.get("aid")
            return self.aided(function, aid, name) if aid and name != self.request["call"] else function
        supplied = self.program.supplied.get(name, lambda *_arguments: None)
        if name == self.request["call"]:
            return supplied

        def noted(*arguments: object, **named: object) -> object:
            self.used.add(name)
            return supplied(*arguments, **named) if name == "deplace_tuiles" else supplied(*arguments, *named.values())
        return noted

    def aided(self, function: Function, aid: str, name: str) -> Function:
        """An experiment: if the move comes right with one habit neutralised, that habit is the cause."""
        @functools.wraps(function)
        def wrapper(*arguments: Any, **named: object) -> object:
            numbers = {key: value for key, value in self.space.items() if type(value) is int}
            result = function(*arguments, **named)
            if aid == "isolate":
                self.space.update(numbers)
            elif name in ROW_FUNCTIONS and arguments and isinstance(arguments[0], list):
                arguments[0][:] = result
            return result
        return wrapper

    def run(self, case: dict[str, Any], tracer: Tracer | None) -> Message:
        given = case.get("row") or case["grid"]
        on_row = "row" in case
        self.space["grille"] = empty_grid() if on_row else given
        arguments = (given,) if on_row else grid_arguments(self.parameters, given, case.get("direction"))
        rows = [] if on_row else list(given)
        if "seed" in case:
            random.seed(case["seed"])
        result: Message = {}

        def action() -> None:
            if tracer:
                sys.settrace(tracer)
            try:
                returned = self.function(*arguments)
            finally:
                if tracer:
                    sys.settrace(None)
            result.update(returned=encode(returned), argument=encode(given))
            if on_row:
                return
            grid = self.space.get("grille")
            result["grid"] = result["argument"] if grid is given else encode(grid)
            made = row_identities(returned) or row_identities(grid)
            if len(set(made)) < len(made):
                result["sharedRows"] = True
            if not set(made).isdisjoint(map(id, rows)):
                result["reusesRows"] = True

        fault = self.program.guard.run(action)
        return {"fault": fault} if fault else result


class Child:
    def __init__(self) -> None:
        # The pupil's code finds nothing on the usual descriptors.
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "w")
        self.error_stream = os.dup(2)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in range(3):
            os.dup2(nowhere, descriptor)

    def send(self, message: Message) -> None:
        self.replies.write(dumps(message) + "\n")
        self.replies.flush()

    def serve(self) -> None:
        self.send({"ready": True})
        request = json.loads(self.requests.readline())
        program = Program(Guard(request["limits"], self.error_stream), request["names"])
        self.send(program.load(request["load"], request["cautious"]))
        Guard.rest()
        for line in self.requests:
            self.answer(program, json.loads(line))
            Guard.rest()

    def answer(self, program: Program, request: dict[str, Any]) -> None:
        calls = Calls(program, request)
        guard = program.guard
        spent = 0.0
        for case in request["cases"]:
            tracer = Tracer(guard.limits["steps"]) if request.get("trace") else None
            watch = Stopwatch()
            result = calls.run(case, tracer)
            spent += watch.seconds()
            if spent > guard.limits["function"] and "fault" not in result:
                result = {"fault": {"kind": "slow"}}
            fault = result.get("fault")
            stopped = isinstance(fault, dict) and (fault["kind"] != "exception" or spent > guard.limits["function"])
            if stopped or len(request["cases"]) == 1:
                result["output"] = guard.console.text()
            if tracer:
                result["steps"] = tracer.steps
            self.send(result)
            if stopped:
                break
        self.send({"used": sorted(calls.used)})


def main() -> None:
    try:
        Child().serve()
    finally:
        leave(0)
