"""Photographs one example under each desktop setting, with long and right-to-left text dropped into it.

It fails if the example writes to standard error, which is where GTK's warnings go.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from demo import Demo, Json, Point, entries, open_desktop, spot, start, tree, xdotool

ROOT: Path = Path(__file__).resolve().parents[2]
TEXTS: list[str] = [
    "A name that goes on for far longer than any row was meant to hold, and then for some time more",
    "שלום עולם",
    "اسم طويل جدا لا يتسع له أي صف من صفوف هذه القائمة مهما كانت النافذة عريضة أو كان الخط صغيرا",
]
TAKERS_OF_FILES: set[str] = {"Gallery", "Organizer", "Playlist"}


@dataclass
class Setting:
    name: str
    environment: dict[str, str] = field(default_factory=dict)
    width: int | None = None
    dots_per_inch: int = 96


SETTINGS: list[Setting] = [
    Setting("light"),
    Setting("dark", {"GTK_THEME": "Adwaita:dark"}),
    Setting("narrow", width=340),
    Setting("large-text", dots_per_inch=144),
    Setting("right-to-left", {"LANGUAGE": "he", "LC_ALL": "C.utf8"}),
    Setting("scale-2", {"GDK_SCALE": "2"}),
]


def views(demo: Demo) -> list[Json]:
    return list(tree(demo.screen()["windows"][0]["root"]))


def main_list(demo: Demo) -> Json:
    """The widest and then the fullest list, or Scrapbook's board."""
    lists: list[Json] = [view for view in views(demo) if view["role"] == "list" or view.get("label") == "Board"]
    return max(lists, key=lambda view: (view["frame"][1][0], len(view["children"])))


def playground(demo: Demo, across: float) -> tuple[Point, Point]:
    """Where a drag can start and end: well within the main list, or else on the board."""
    if near := [entry for entry in entries(main_list(demo)) if spot(entry, 0, 1)[1] < 440]:
        return spot(near[0], across, 0.5), spot(near[min(3, len(near) - 1)], across + 0.02, 0.38)
    board: Json = main_list(demo)
    return spot(board["children"][-1], 0.5, 0.5), spot(board, 0.55, 0.6)


def bring_texts(cleanup: ExitStack, demo: Demo, as_files: bool) -> None:
    """Drops the texts from another program, as lines or as the names of pictures."""
    offer: list[str] = ["--text", "\n".join(TEXTS)]
    if as_files:
        folder: str = cleanup.enter_context(tempfile.TemporaryDirectory())
        picture: Path = ROOT / "Examples/Gallery/Pictures/Dawn.png"
        offer = [word for text in TEXTS for word in ("--file", shutil.copy(picture, f"{folder}/{text}.png"))]
    with ExitStack() as visit:
        script: Path = ROOT / "Tests/DesktopTests/Peers/gtk_peer.py"
        peer = start(visit, [sys.executable, "-B", str(script), *offer], subprocess.PIPE, subprocess.DEVNULL)
        assert peer.stdout and peer.stdout.readline()
        window: str = xdotool("search", "--onlyvisible", "--name", "^Peer$").strip()

        def is_in_the_corner(_: Json) -> bool:
            xdotool("windowmove", window, 0, 0, "windowactivate", window)
            return "X=0\nY=0" in xdotool("getactivewindow", "getwindowgeometry", "--shell")

        demo.wait("the peer to move", is_in_the_corner)
        xdotool("mousemove", 20, 20, "mousedown", 1, "mousemove", 50, 20, "mousemove", 80, 20)
        assert peer.stdout.readline() == "dragging\n"
        x, y = spot(main_list(demo), 0.5, 0.2)

        def is_welcome(screen: Json) -> bool:
            demo.move((x + 1, y))
            demo.move((x, y))
            return bool(screen.get("drag", {}).get("operation") == "copy" and not screen["isAnimating"])

        demo.wait("the drop to be welcome", is_welcome)
        xdotool("mouseup", 1)
        demo.wait("the texts", lambda _: any(TEXTS[1] in view.get("text", "") for view in views(demo)))
    demo.wait_until_still()


def photograph(program: Path, setting: Setting, stem: Path) -> None:
    with ExitStack() as cleanup:
        log: Path = open_desktop(cleanup, "2400x1400")
        dpi: str = f"Xft.dpi: {setting.dots_per_inch}"
        subprocess.run(["xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", dpi], check=True)
        errors = cleanup.enter_context(tempfile.TemporaryFile("w+"))
        assignments: list[str] = [f"{name}={value}" for name, value in setting.environment.items()]
        app = start(cleanup, ["env", *assignments, str(program)], stderr=errors.fileno())
        demo: Demo = Demo(app, log, scale=int(setting.environment.get("GDK_SCALE", 1)))
        if program.name != "Embedded":
            bring_texts(cleanup, demo, as_files=program.name in TAKERS_OF_FILES)
        if width := setting.width:
            xdotool("windowsize", demo.window, width, 520)
            demo.wait("the new size", lambda screen: screen["windows"][0]["root"]["frame"][1][0] <= width)
            demo.wait_until_still()
        demo.save_screenshot(f"{stem}-rest.png")
        demo.hold_drag(*playground(demo, 0.7 if "LANGUAGE" in setting.environment else 0.3))
        demo.save_screenshot(f"{stem}-drag.png")
        errors.seek(0)
        if warnings := errors.read():
            sys.exit(f"{program.name} ({setting.name}) wrote to standard error:\n{warnings}")


def main(folder: Path, program: Path) -> None:
    (folder / program.name).mkdir(parents=True, exist_ok=True)
    os.environ["NO_AT_BRIDGE"] = "1"
    for setting in SETTINGS:
        photograph(program, setting, folder / program.name / setting.name)
    # The pictures at scale 2 are for looking at pixel by pixel, and would dwarf the rest.
    shots: list[str] = [f"{setting.name}-{moment}.png" for moment in ("rest", "drag") for setting in SETTINGS[:-1]]
    layout: list[str] = ["-tile", "x2", "-geometry", "+6+6", "-background", "gray"]
    subprocess.run(["montage", *shots, *layout, f"../{program.name}.png"], cwd=folder / program.name, check=True)
    print(f"{folder / program.name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
