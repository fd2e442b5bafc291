"""Lists what the symbol graphs in one folder promised and those in another no longer do. Exits 1 if there is any."""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Json = dict[str, Any]

UNCOMPARED: set[str] = {"attribute", "internalParam"}


class Api:
    def __init__(self, folder: str) -> None:
        self.symbols: dict[str, Json] = {}
        self.links: list[Json] = []
        for path in Path(folder).rglob("*.symbols.json"):
            graph: Json = json.loads(path.read_text())
            self.links += graph["relationships"]
            for symbol in graph["symbols"]:
                if symbol["kind"]["identifier"] != "swift.extension":
                    self.symbols[symbol["identifier"]["precise"]] = symbol
        if not self.symbols:
            sys.exit(f"There are no symbols in {folder}.")
        self.parents: defaultdict[str, set[str]] = defaultdict(set)
        for source, target in self.pairs("inheritsFrom", "conformsTo"):
            self.parents[self.name(source)].add(self.name(target))
        self.members: dict[tuple[str, str], Json] = {
            (owner(symbol), signature(symbol)): symbol for symbol in self.symbols.values()
        }

    def name(self, identifier: str) -> str:
        return ".".join(self.symbols.get(identifier, {}).get("pathComponents", [identifier]))

    def pairs(self, *kinds: str) -> set[tuple[str, str]]:
        return {(link["source"], link["target"]) for link in self.links if link["kind"] in kinds}

    def ancestors(self, name: str) -> set[str]:
        parents: set[str] = self.parents.get(name, set()) - {name}
        return parents.union(*map(self.ancestors, parents))

    def holders(self, symbol: Json) -> list[str]:
        """The types through which an app uses a member: its own, or the heirs of an underscored one."""
        home: str = owner(symbol)
        others: list[str] = [name for name in self.parents if not is_private(name)] if is_private(home) else []
        return [name for name in others if home in self.ancestors(name)] or [home]

    def inherited(self, holder: str, wanted: str) -> Json | None:
        """The member with a signature, wherever `holder` has it from."""
        keys: set[tuple[str, str]] = {(name, wanted) for name in {holder} | self.ancestors(holder)}
        found: list[Json] = [self.members[key] for key in keys if key in self.members]
        return max(found, key=lambda symbol: len(abilities(symbol)), default=None)


def is_private(name: str) -> bool:
    return name.rpartition(".")[2].startswith("_")


def owner(symbol: Json) -> str:
    return ".".join(symbol["pathComponents"][:-1])


def signature(symbol: Json) -> str:
    """A declaration's kind, name and types, without what `abilities` covers."""
    parts: list[Json] = [part for part in symbol["declarationFragments"] if part["kind"] not in UNCOMPARED]
    text: str = re.sub(r"\{.*\}| = [^,)]*|\s", "", "".join(part["spelling"] for part in parts))
    return f"{symbol['kind']['identifier']} {symbol['pathComponents'][-1]} {text}"


def abilities(symbol: Json) -> set[str]:
    """What a declaration lets an app do, each of which a later one must allow as well."""
    parts: list[Json] = symbol["declarationFragments"]
    text: str = "".join(part["spelling"] for part in parts)
    found: set[str] = {part["spelling"] for part in parts if part["kind"] == "keyword"} & {"nonisolated"}
    if symbol["accessLevel"] == "open":
        found.add("open")
    if "var " in text and "{ get }" not in text:
        found.add("settable")
    if "@MainActor" not in text:
        found.add("usable off the main actor")
    return found | {f"given default value {number + 1}" for number in range(text.count(" = "))}


def breaks(old: Api, new: Api) -> list[str]:
    found: list[str] = []
    for identifier, symbol in old.symbols.items():
        if is_private(old.name(identifier)):
            continue
        for holder in old.holders(symbol):
            name: str = f"{holder}.{symbol['pathComponents'][-1]}".lstrip(".")
            kept: Json | None = new.symbols.get(identifier) if holder == owner(symbol) else None
            if kept := kept or new.inherited(holder, signature(symbol)):
                found += [f"{name} is no longer {ability}" for ability in abilities(symbol) - abilities(kept)]
            else:
                found.append(f"{name} is gone, or its type has changed")
    remaining: set[str] = set(map(new.name, new.symbols))
    for heir in old.parents.keys() & remaining:
        lost: set[str] = old.ancestors(heir) - new.ancestors(heir)
        found += [f"{heir} is no longer a {parent}" for parent in lost if not (is_private(heir) or is_private(parent))]
    defaulted: set[str] = {target for _, target in new.pairs("defaultImplementationOf")}
    for source, target in new.pairs("requirementOf") - old.pairs("requirementOf"):
        if target in old.symbols and source not in defaulted:
            found.append(f"{new.name(source)} is a new requirement with no default")
    return sorted(found)


def main(old_folder: str, new_folder: str) -> int:
    old: Api = Api(old_folder)
    found: list[str] = breaks(old, Api(new_folder))
    print(*found, f"{len(found)} breaks among {len(old.symbols)} public declarations.", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2]))
