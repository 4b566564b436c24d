"""Stand-ins for the modules that draw or read keys, so that a whole game loads without a screen."""
from __future__ import annotations

import ast
import builtins
import sys
import types
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec

from atelier_guard import Stop

DRAWING = {"tkinter", "Tkinter", "customtkinter", "pygame", "turtle", "pyxel", "pyglet", "arcade", "curses", "msvcrt",
           "winsound", "keyboard", "pynput", "colorama", "termcolor", "PIL", "matplotlib", "PyQt5", "PyQt6", "PySide6",
           "kandinsky", "ion", "p5", "fltk", "upemtk"}
WAITS_FOR_A_KEY = {"getch", "getwch", "getkey", "read_key", "read_event", "textinput", "attend_ev"}


class Anything:
    """Accepts whatever is done to it."""

    def __getattr__(self, name: str) -> Anything:
        if name.startswith("__"):
            raise AttributeError(name)
        return member(name)

    def absorb(self, *_arguments: object, **_options: object) -> Anything:
        return self

    __call__ = __getitem__ = __setitem__ = __enter__ = __neg__ = __or__ = __ror__ = absorb
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = absorb

    def __exit__(self, *_error: object) -> None:
        pass

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __index__(self) -> int:
        return 0

    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return ""

    def __format__(self, _format: str) -> str:
        return ""

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        return (type("Widget", (Anything,), {"__init__": lambda *_arguments, **_options: None}),)


class KeyReader(Anything):
    def __call__(self, *_arguments: object, **_options: object) -> Anything:
        raise Stop("input")


def member(name: str) -> Anything:
    return KeyReader() if name in WAITS_FOR_A_KEY else Anything()


class Absent:
    """What a module that is not installed would have given. Using it is not the pupil's mistake."""

    def __init__(self, module: str) -> None:
        self.module = module

    def __call__(self, *_arguments: object, **_options: object) -> None:
        raise Stop("module", self.module)

    def __getattr__(self, _name: str) -> None:
        raise Stop("module", self.module)


class DrawingImporter:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree

    def find_spec(self, name: str, _path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        drawing = name.partition(".")[0] in DRAWING
        return ModuleSpec(name, self, is_package=True) if drawing else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        def attribute(name: str) -> object:
            return self.starred_names(module.__name__) if name == "__all__" else getattr(Anything(), name)
        vars(module)["__getattr__"] = attribute

    def starred_names(self, module: str) -> list[str]:
        """For `import *`: the names that the file uses and never defines."""
        used: set[str] = set()
        defined = set(vars(builtins)) | set(vars(sys.modules["__main__"]))
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Name):
                (used if isinstance(node.ctx, ast.Load) else defined).add(node.id)
            elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                defined.add(node.name)
        # Tkinter's and Pygame's own names have capitals, so a misspelt variable is still an error with them.
        capitals_only = module.lower().startswith(("tkinter", "pygame"))
        return [name for name in used - defined
                if not capitals_only or name[0].isupper() or name.startswith(("mainloop", "show", "ask"))]
