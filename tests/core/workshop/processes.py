"""The processes that a test has started, as the system lists them."""
import pathlib


def living():
    """For each process, known by its id and its start: its parent's id, its name and the processor's ticks used."""
    found = {}
    for path in pathlib.Path("/proc").glob("[0-9]*/stat"):
        try:
            head, _, tail = path.read_text().rpartition(")")
        except OSError:
            continue
        fields = tail.split()
        if fields and fields[0] != "Z":
            found[int(path.parent.name), fields[19]] = int(fields[1]), head.partition("(")[2], int(fields[11])
    return found


def descendants(root):
    processes, found, parents = living(), {}, {root}
    while children := {key: facts[1:] for key, facts in processes.items() if facts[0] in parents}:
        found |= children
        parents = {key[0] for key in children}
    return found
