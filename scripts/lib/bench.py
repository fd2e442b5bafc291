"""Runs the benchmark's programs in turn on one virtual display, and reports what they measured."""

import argparse
import json
import os
import select
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from bench_plot import plot
from bench_report import DEPTHS, DIFF_SIZE, DRAG_TEST_ROWS, DROP_SIZE, HOIST, ROWS, SCALES, SELECTIONS, Results, Samples
from demo import PATIENCE, Process, start, start_service, xdotool

PAGE: Path = Path("docs/performance.md")
BEGIN: str = "<!-- scripts/bench --update-docs writes from here -->\n"
END: str = "<!-- to here -->\n"
# Where the pointer is over no window.
PARKING: tuple[int, int] = (1590, 990)


class Runner:
    """Collects samples by program, case and size."""

    def __init__(self, build: Path, folder: Path) -> None:
        self.build: Path = build
        self.folder: Path = folder
        self.hoist: str = str(build / "release/HoistBench")
        self.samples: Samples = defaultdict(list)

    def record(self, program: str, size: int, output: str, prefix: str = "") -> None:
        for line in output.splitlines():
            case, value = line.split()
            self.samples[program, prefix + case, size].append(float(value))

    def run(self, program: str, size: int, command: list[object], prefix: str = "") -> None:
        words: list[str] = [str(word) for word in command]
        try:
            output: str = subprocess.check_output(words, text=True, timeout=2 * PATIENCE)
        except subprocess.SubprocessError as error:
            sys.exit(str(error))
        self.record(program, size, output, prefix)

    def run_hoist(self, scenario: str, size: int, prefix: str = "") -> None:
        self.run(HOIST, size, [self.hoist, scenario, size], prefix)

    def run_compared_cases(self) -> None:
        for rows in ROWS:
            self.run_hoist("table", rows)
            self.run("Qt", rows, [self.build / "qt_list", rows])
            self.run("Qt, batched", rows, [self.build / "qt_list", rows, "batched"])
            self.run("GTK", rows, [self.build / "gtk_list", rows])
            self.run("GTK, one label", rows, [self.build / "gtk_list", rows, "label"])
            self.run_hoist("grid", rows, "grid-")

    def run_other_cases(self) -> None:
        for rows in ROWS[1:]:
            self.run_hoist("sections", rows, "sections-")
            self.run_hoist("grid-sections", rows, "grid-sections-")
            self.run_hoist("tree", rows)
            self.run("Qt", rows, [self.build / "qt_tree", rows])
            self.run("GTK", rows, [self.build / "gtk_tree", rows])
        for depth in DEPTHS:
            self.run_hoist("deep-tree", depth)
        for scale in SCALES * 2:
            self.run_hoist("growth", scale)
        for count in SELECTIONS:
            self.run_hoist("lift", count)
            self.run_hoist("placeholders", count)
        for rows in (ROWS[0], ROWS[-1]):
            self.run_hoist("memory", rows)
        self.run_hoist("autoscroll", ROWS[-1])
        self.run_hoist("diff", DIFF_SIZE)
        self.run("standard library", DIFF_SIZE, [self.hoist, "standard-diff", DIFF_SIZE])
        self.run_drop()

    def run_drag_test(self) -> None:
        command: list[str] = ["scripts/hoist", "test", "Examples/Meals", "Benchmarks/DragTest/DragTest.swift"]
        lines: list[str] = subprocess.check_output(command, text=True).splitlines()
        self.record(HOIST, DRAG_TEST_ROWS, "\n".join(line for line in lines if line.startswith("drag-test ")))

    def run_drop(self) -> None:
        """Drags a file's bytes from a GTK 3 program to Hoist, with the real pointer."""
        payload: Path = self.folder / "payload"
        payload.write_bytes(os.urandom(DROP_SIZE))
        with ExitStack() as cleanup:
            peer: str = "Tests/DesktopTests/Peers/gtk_peer.py"
            start_service(cleanup, sys.executable, "-B", peer, "--data", "application/octet-stream", str(payload))
            xdotool("search", "--onlyvisible", "--name", "^Peer$", "windowmove", 600, 100)
            app: Process = start(cleanup, [self.hoist, "drop", str(DROP_SIZE)], subprocess.PIPE)
            assert app.stdout
            app.stdout.readline()
            xdotool("windowmove", xdotool("search", "--onlyvisible", "--pid", app.pid).split()[-1], 0, 0, "sleep", 0.3)
            xdotool("mousemove", 700, 200, "mousedown", 1)
            deadline: float = time.monotonic() + PATIENCE
            x: int = 700
            # The app prints a line once the drag is over it.
            while not select.select([app.stdout], [], [], 0.05)[0] and time.monotonic() < deadline:
                x = x - 30 if x > 200 else 260
                xdotool("mousemove", x, 200)
            xdotool("sleep", 0.3, "mouseup", 1, "mousemove", *PARKING)
            if time.monotonic() > deadline or app.wait() != 0:
                sys.exit("The drop from another program failed.")
            self.record(HOIST, DROP_SIZE, app.stdout.readlines()[-1])


def measure(build: Path, rounds: int) -> Samples:
    with ExitStack() as cleanup:
        folder: str = cleanup.enter_context(tempfile.TemporaryDirectory())
        display: str = start_service(cleanup, "Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset")
        os.environ.update(DISPLAY=f":{display}", GDK_BACKEND="x11", QT_QPA_PLATFORM="xcb", XDG_RUNTIME_DIR=folder)
        os.environ.update(GSK_RENDERER="cairo", GTK_A11Y="none", NO_AT_BRIDGE="1")
        # Without a window manager, GTK asks the X server for one again and again.
        start_service(cleanup, "openbox", "--startup", "echo ready")
        xdotool("mousemove", *PARKING)
        runner: Runner = Runner(build, Path(folder))
        for turn in range(rounds):
            print(f"Round {turn + 1} of {rounds}", file=sys.stderr, flush=True)
            runner.run_compared_cases()
            if turn % 2 == 0:
                runner.run_other_cases()
        runner.run_drag_test()
        return runner.samples


def main() -> None:
    parser: argparse.ArgumentParser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 100), metavar="N")
    parser.add_argument("--update-docs", action="store_true")
    options: argparse.Namespace = parser.parse_args()
    results: Results = Results(measure(options.build, options.rounds))
    Path(".build/bench.json").write_text(json.dumps(results.records(), indent=2) + "\n")
    print(results.tables())
    if options.update_docs:
        page: str = PAGE.read_text()
        PAGE.write_text(f"{page.partition(BEGIN)[0]}{BEGIN}\n{results.tables()}\n{END}{page.partition(END)[2]}")
        PAGE.with_suffix(".svg").write_text(plot(results))


if __name__ == "__main__":
    main()
