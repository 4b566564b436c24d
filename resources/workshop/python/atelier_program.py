"""A pupil's file, run one top-level statement at a time so that none can keep the others from being defined."""
from __future__ import annotations

import ast
import sys
import types
import warnings
from collections.abc import Iterator

from atelier_guard import PUPIL_FILE, Guard, Message, Stop
from atelier_lesson import Function, Supplied, empty_grid
from atelier_standins import Absent, DrawingImporter
from atelier_values import clean

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
TIMEOUTS_ALLOWED = 2


def parse(source: str) -> ast.Module:
    tree = ast.parse(source, PUPIL_FILE)
    # Some errors, such as a `return` outside any function, are only found here.
    compile(tree, PUPIL_FILE, "exec", dont_inherit=True)
    for node in ast.walk(tree) if "except" in source else ():
        if isinstance(node, ast.ExceptHandler):
            check = ast.Expr(ast.Call(ast.Name("__pass_on_stop__", ast.Load()), [], []))
            node.body.insert(0, ast.fix_missing_locations(ast.copy_location(check, node.body[0])))
    return tree


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            yield from statements(node.body)
        elif isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
        else:
            yield node


def only_defines(node: ast.stmt) -> bool:
    assigns = isinstance(node, (ast.Assign, ast.AnnAssign))
    return isinstance(node, DEFINITIONS) or assigns and not any(isinstance(part, ast.Call) for part in ast.walk(node))


class Program:
    def __init__(self, guard: Guard, names: list[str]) -> None:
        self.names = names
        self.guard = guard
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        self.space = vars(module)
        supplied = Supplied(self.space)
        self.supplied: dict[str, Function] = {name: getattr(supplied, name) for name in names
                                              if hasattr(supplied, name)}
        self.own: dict[str, Function] = {}
        self.flags = 0
        self.space.update(self.supplied, grille=empty_grid(), choix=[2, 2, 2, 2, 4], __file__=PUPIL_FILE)
        self.stop_drawing()

    def stop_drawing(self) -> None:
        self.space["dessine_grille"] = lambda *_arguments, **_options: None

    def load(self, source: str, cautious: bool) -> Message:
        warnings.simplefilter("ignore")
        try:
            self.guard.tree = parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            return {"error": {"kind": "syntax", "text": clean(text), "line": getattr(error, "lineno", 0)}}
        sys.meta_path.insert(0, DrawingImporter(self.guard.tree))
        problems: list[Message] = []
        output = ""
        timeouts = 0
        for node in statements(self.guard.tree.body):
            if (cautious or timeouts >= TIMEOUTS_ALLOWED) and not only_defines(node):
                continue
            fault = self.execute(node)
            output = (output + self.guard.console.text())[:self.guard.console.limit]
            if fault:
                problems.append(fault)
                timeouts += fault["kind"] in ("endless", "waits")
        self.stop_drawing()
        functions = {name: self.facts(function) for name, function in self.own.items()}
        return {"functions": functions, "problems": problems[:10], "output": output}

    def execute(self, node: ast.stmt) -> Message | None:
        code = compile(ast.Module([node], []), PUPIL_FILE, "exec", self.flags, dont_inherit=True)
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            self.flags |= code.co_flags
        # This serves as a player's name as well as for the size of the grid.
        self.guard.keyboard.answers = ["4"] if isinstance(node, ast.Assign) else []
        fault = self.guard.run(lambda: exec(code, self.space))
        self.guard.keyboard.answers = []
        if fault and isinstance(node, ast.FunctionDef):
            # A default value or an annotation failed. The function exists for the pupil, and this is its failure.
            self.space[node.name] = self.failing(fault)
        if fault and isinstance(node, (ast.Import, ast.ImportFrom)) and "ModuleNotFound" in str(fault.get("text")):
            module = getattr(node, "module", None) or node.names[0].name
            self.space.update({name.asname or name.name.partition(".")[0]: Absent(module) for name in node.names})
            fault.update(kind="module", text=module)
        for name in self.names:
            value = self.space.get(name)
            if callable(value) and value is not self.supplied.get(name):
                self.own[name] = value
        return fault

    @staticmethod
    def failing(fault: Message) -> Function:
        def fail(*_arguments: object) -> None:
            raise Stop(str(fault["kind"]), str(fault.get("text", "")), fault["line"])
        return fail

    @staticmethod
    def facts(function: Function) -> Message:
        if not isinstance(function, types.FunctionType):
            return {}
        code = function.__code__
        return {"localGrid": "grille" in code.co_varnames[code.co_argcount:] + code.co_cellvars}
