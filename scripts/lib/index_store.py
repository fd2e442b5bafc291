"""Reads what the Swift compiler indexed during a build, through the toolchain's libIndexStore."""

import ctypes
from collections.abc import Callable
from ctypes import POINTER, byref, c_bool, c_char_p, c_int, c_size_t, c_uint, c_uint64, c_void_p
from pathlib import Path
from typing import Any, NamedTuple

# From indexstore.h.
DEFINITION_ROLES: int = 0b011
RECORD_DEPENDENCY: int = 2
TYPE_KINDS: set[int] = {5, 6, 7, 8, 11}


class Text(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("length", c_size_t))

    def __str__(self) -> str:
        return ctypes.string_at(self.data, self.length).decode() if self.length else ""


class Occurrence(NamedTuple):
    usr: str
    name: str
    is_type: bool
    is_definition: bool
    line: int


class IndexStore:
    def __init__(self, library: Path, folder: Path) -> None:
        self.library = ctypes.CDLL(str(library))
        self.store: c_void_p = self.handle("store_create", c_char_p(bytes(folder)), None)

    def call(self, result: Any, name: str, *arguments: Any) -> Any:
        function = getattr(self.library, f"indexstore_{name}")
        function.restype = result
        return function(*arguments)

    def handle(self, name: str, *arguments: Any) -> c_void_p:
        if address := self.call(c_void_p, name, *arguments):
            return c_void_p(address)
        raise OSError(f"indexstore_{name} failed. Remove .build, and build again.")

    def each(self, element: Any, visit: Callable[[Any], None], name: str, *arguments: Any) -> None:
        def applier(_: int, value: Any) -> bool:
            visit(c_void_p(value) if element is c_void_p else value)
            return True

        self.call(c_bool, f"{name}_apply_f", *arguments, None, ctypes.CFUNCTYPE(c_bool, c_void_p, element)(applier))

    def records(self, module: str) -> dict[Path, str]:
        """The latest record of each of a module's files. The store also remembers files that are gone."""
        units: list[str] = []
        self.each(Text, lambda name: units.append(str(name)), "store_units", self.store, c_uint(0))
        found: list[tuple[int, Path, str]] = []
        for name in units:
            unit = self.handle("unit_reader_create", self.store, name.encode(), None)
            path = Path(str(self.call(Text, "unit_reader_get_main_file", unit))).resolve()
            if str(self.call(Text, "unit_reader_get_module_name", unit)) == module and path.is_file():
                found += [(self.written_at(unit), path, record) for record in self.own_records(unit)]
            self.call(None, "unit_reader_dispose", unit)
        return {path: record for _, path, record in sorted(found)}

    def written_at(self, unit: c_void_p) -> int:
        seconds = ctypes.c_int64()
        self.call(None, "unit_reader_get_modification_time", unit, byref(seconds), POINTER(ctypes.c_int64)())
        return seconds.value

    def own_records(self, unit: c_void_p) -> list[str]:
        names: list[str] = []

        def visit(dependency: c_void_p) -> None:
            if self.call(c_int, "unit_dependency_get_kind", dependency) == RECORD_DEPENDENCY:
                names.append(str(self.call(Text, "unit_dependency_get_name", dependency)))

        self.each(c_void_p, visit, "unit_reader_dependencies", unit)
        return names

    def occurrences(self, record: str) -> list[Occurrence]:
        found: list[Occurrence] = []

        def visit(occurrence: c_void_p) -> None:
            symbol = self.handle("occurrence_get_symbol", occurrence)
            line = c_uint()
            self.call(None, "occurrence_get_line_col", occurrence, byref(line), byref(c_uint()))
            found.append(
                Occurrence(
                    usr=str(self.call(Text, "symbol_get_usr", symbol)),
                    name=str(self.call(Text, "symbol_get_name", symbol)),
                    is_type=self.call(c_int, "symbol_get_kind", symbol) in TYPE_KINDS,
                    is_definition=bool(self.call(c_uint64, "occurrence_get_roles", occurrence) & DEFINITION_ROLES),
                    line=line.value,
                )
            )

        reader = self.handle("record_reader_create", self.store, record.encode(), None)
        self.each(c_void_p, visit, "record_reader_occurrences", reader)
        self.call(None, "record_reader_dispose", reader)
        return found
