"""Opens an example on a virtual display, drags something with the real pointer, and takes a screenshot mid-drag."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Point = tuple[int, int]
Process = subprocess.Popen[str]

PATIENCE: float = 60


def tree(view: Json) -> Iterator[Json]:
    yield view
    for child in view["children"]:
        yield from tree(child)


def entries(view: Json) -> list[Json]:
    """The visible rows or items of a list, in reading order."""
    found: list[Json] = [part for part in tree(view) if part["role"] == "listItem"]
    return sorted(found, key=lambda entry: entry["frame"][0][::-1])


def name(entry: Json) -> str:
    return str(next((part["text"] for part in tree(entry) if "text" in part), entry.get("label", "?")))


def spot(entry: Json, across: float, down: float) -> Point:
    (x, y), (width, height) = entry["frame"]
    return int(x + width * across), int(y + height * down)


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, check=False).stdout


class Demo:
    """A running example, seen through its screen log."""

    def __init__(self, app: Process, log: Path, scale: int = 1) -> None:
        self.app: Process = app
        self.log: Path = log
        self.scale: int = scale
        self.window: str = ""
        self.wait("a window", self.find_window)
        self.wait_until_still()

    def find_window(self, screen: Json) -> bool:
        self.window = xdotool("search", "--onlyvisible", "--pid", self.app.pid).partition("\n")[0]
        return bool(self.window and screen["windows"])

    def wait(self, what: str, condition: Callable[[Json], bool]) -> None:
        deadline: float = time.monotonic() + PATIENCE
        while not (self.log.exists() and condition(self.screen())):
            if self.app.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"The example stopped or hung while the demo waited for {what}.")
            time.sleep(0.02)

    def wait_until_still(self) -> None:
        self.wait("everything to come to rest", lambda screen: not screen["isAnimating"] and "drag" not in screen)

    def screen(self) -> Json:
        screen: Json = json.loads(self.log.read_text())
        return screen

    def longest_list(self) -> list[Json]:
        lists: list[Json] = [view for view in tree(self.screen()["windows"][0]["root"]) if view["role"] == "list"]
        return max(map(entries, lists), key=len, default=[])

    def move(self, point: Point) -> None:
        inset: list[float] = self.screen()["windows"][0]["inset"]
        x, y = ((point[axis] + int(inset[axis])) * self.scale for axis in (0, 1))
        xdotool("mousemove", "--window", self.window, x, y)

    def hold_drag(self, start: Point, end: Point) -> None:
        self.move(start)
        xdotool("mousedown", 1)
        for step in range(1, 21):
            self.move((start[0] + (end[0] - start[0]) * step // 20, start[1] + (end[1] - start[1]) * step // 20))
        self.wait(
            "the drag to arrive",
            lambda screen: screen.get("drag", {}).get("location") == list(end) and not screen["isAnimating"],
        )

    def save_screenshot(self, path: str) -> None:
        subprocess.run(["import", "-window", self.window, path], check=True)


def perform(demo: Demo, picture: str) -> None:
    before: list[Json] = demo.longest_list()
    if len(before) < 2:
        demo.save_screenshot(picture)
        print(f"This example has no list to reorder. Its window is in {picture}")
        return
    print("Before:", ", ".join(map(name, before)))
    demo.hold_drag(spot(before[0], 0.3, 0.5), spot(before[min(3, len(before) - 1)], 0.33, 0.38))
    demo.save_screenshot(picture)
    xdotool("mouseup", 1)
    demo.wait_until_still()
    print("After: ", ", ".join(map(name, demo.longest_list())))
    print(f"The drag, halfway through, is in {picture}")


def start(cleanup: ExitStack, command: list[str], stdout: int | None = None, stderr: int | None = None) -> Process:
    process: Process = cleanup.enter_context(subprocess.Popen(command, stdout=stdout, stderr=stderr, text=True))
    cleanup.callback(process.terminate)
    return process


def start_service(cleanup: ExitStack, *command: str) -> str:
    """Starts a program that prints a line once it is ready, and returns that line."""
    process: Process = start(cleanup, list(command), subprocess.PIPE, subprocess.DEVNULL)
    return (process.stdout.readline().strip() if process.stdout else "") or sys.exit(f"{command[0]} did not start.")


def open_desktop(cleanup: ExitStack, size: str = "1600x1000") -> Path:
    """Starts a virtual display for the programs that follow, and returns the path of their screen log."""
    folder: str = cleanup.enter_context(tempfile.TemporaryDirectory())
    log: Path = Path(folder, "screen.json")
    display: str = start_service(cleanup, "Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset")
    os.environ.update(DISPLAY=f":{display}", GTK_A11Y="none", GSK_RENDERER="cairo", HOIST_SCREEN_LOG=str(log))
    # An example that saves its state should not find, or leave, any here.
    os.environ.update(XDG_DATA_HOME=folder, XDG_STATE_HOME=folder)
    start_service(cleanup, "openbox", "--startup", "echo ready")
    return log


def open_demo(cleanup: ExitStack, command: list[str]) -> Demo:
    log: Path = open_desktop(cleanup)
    return Demo(start(cleanup, command), log)


def main(picture: str, command: list[str]) -> None:
    print("There is no display, so this is a demonstration on a virtual one.", flush=True)
    with ExitStack() as cleanup:
        perform(open_demo(cleanup, command), picture)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
