"""Given to `python3 -c`. The child sees no file of ours, so its modules arrive as the first line of its input."""
import json
import sys
import types

for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, "exec"), module.__dict__)
sys.modules["atelier_child"].main()
