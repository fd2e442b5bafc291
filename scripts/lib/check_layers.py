"""check_layers.py LIBRARY STORE SOURCES ALLOWLIST: lists the references that go against the layers. Exits 1 on any."""

import sys
from collections import defaultdict
from pathlib import Path

from index_store import IndexStore, Occurrence

# A folder uses itself and the rows above its own.
LAYERS: list[set[str]] = [
    {"Core"},
    {"DragDrop"},
    {"Text", "Lists"},
    {"Table", "Collection"},
    {"Diffable", "Screens"},
    {"InterfaceBuilder"},
]
RANKS: dict[str, int] = {folder: rank for rank, row in enumerate(LAYERS) for folder in row}

# A file, and the name that it refers to.
Use = tuple[str, str]


def folder_of(file: str) -> str:
    return file.partition("/")[0] if "/" in file else "Core"


def read_module(store: IndexStore, sources: Path) -> dict[str, list[Occurrence]]:
    records = store.records(sources.name)
    files: dict[str, list[Occurrence]] = {}
    for path in sorted(sources.resolve().rglob("*.swift")):
        file = path.relative_to(sources.resolve()).as_posix()
        if folder_of(file) not in RANKS:
            sys.exit(f"{sources / file} is in no layer. Move it, or add its folder to LAYERS in {__file__}.")
        # A file that declares nothing has no record.
        files[file] = store.occurrences(records[path]) if path in records else []
    if not any(files.values()):
        sys.exit(f"The index has nothing on {sources}. Build it in debug, without --disable-index-store.")
    return files


def backward_uses(files: dict[str, list[Occurrence]]) -> dict[Use, int]:
    """The first line of each. A member goes by its type's name, unless it extends a type of another layer."""
    defined = {
        found.usr: (folder_of(file), found)
        for file, all_found in files.items()
        for found in all_found
        if found.is_definition
    }
    uses: dict[Use, int] = {}
    for file, all_found in files.items():
        home = folder_of(file)
        for found in all_found:
            layer = defined[found.usr][0] if found.usr in defined else home
            if layer == home or RANKS[layer] < RANKS[home] or found.name.startswith(("getter:", "setter:")):
                continue
            # A member's identifier starts with that of its type.
            outer = (defined.get(found.usr[:end]) for end in range(len(found.usr) + 1))
            owner = next((entry[1] for entry in outer if entry and entry[0] == layer and entry[1].is_type), found)
            use = (file, owner.name.partition("(")[0])
            uses[use] = min(found.line, uses.get(use, found.line))
    return uses


def read_allowlist(path: Path) -> dict[Use, int]:
    """The line of each entry."""
    allowed: dict[Use, int] = {}
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        fields = [field.strip() for field in line.split("|")]
        if len(fields) != 3 or not all(fields):
            sys.exit(f"{path}:{number}: error: write a line as FILE | NAMES | REASON")
        allowed |= {(fields[0], name): number for name in fields[1].split()}
    return allowed


def main(library: Path, store: Path, sources: Path, allowlist: Path) -> int:
    allowed = read_allowlist(allowlist)
    uses = backward_uses(read_module(IndexStore(library, store), sources))
    new: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for file, name in uses.keys() - allowed.keys():
        new[file].append((uses[file, name], name))
    for file, found in sorted(new.items()):
        names = " ".join(name for _, name in sorted(found))
        print(f"{sources / file}:{min(found)[0]}: error: {folder_of(file)} may not use {names}")
    stale = sorted((allowed[use], *use) for use in allowed.keys() - uses.keys())
    for number, file, name in stale:
        print(f"{allowlist}:{number}: error: {file} no longer uses {name}. Remove it from this line.")
    if new:
        print(f"Move the code, or add a hook to override. If UIKit's API forces the reference, list it in {allowlist}.")
    elif not stale:
        print(f"The layers hold, apart from the {len(allowed)} uses that {allowlist} explains.")
    return 1 if new or stale else 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
