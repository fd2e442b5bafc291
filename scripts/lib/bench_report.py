"""Turns the benchmark's samples into medians, ratios and verdicts."""

from statistics import median, quantiles

Samples = dict[tuple[str, str, int], list[float]]
Record = dict[str, str | float | None]

HOIST: str = "Hoist"
ROWS: tuple[int, ...] = (1_000, 100_000, 1_000_000)
SELECTIONS: tuple[int, ...] = (1_000, 10_000)
DIFF_SIZE: int = 100_000
DROP_SIZE: int = 100_000_000
DEPTHS: tuple[int, ...] = (1, 1_000)
SCALES: tuple[int, ...] = (1, 10)
DRAG_TEST_ROWS: int = 4

# The most that each case may cost, as a share of what its baseline takes.
TARGETS: dict[str, float] = {
    "first-paint": 0.75,
    "first-paint-floor": 1.15,
    "drag-step": 0.9,
    "drag-leap": 2,
    "drag-frame": 0.8,
    "drag-second": 0.8,
    "move-one": 0.25,
    "move-1000": 0.05,
    "tree-open": 0.5,
    "tree-move-branch": 0.5,
    "diff": 0.005,
}
# Where that is not the best peer.
BASELINES: dict[str, str] = {"first-paint": "GTK"}
# The smaller size of each job of the growth scenario, and how much more ten times that may cost.
JOBS: dict[str, tuple[str, float]] = {
    "show-text-view": ("1,000 lines", 12),
    "show-stack-view": ("50 rows", 12),
    "stack-view-scroll": ("50 rows", 1.5),
    "self-sizing-scroll": ("10,000 items", 1.5),
    "drag-among-empty-items": ("300 items", 12),
    "insert-items-singly": ("2,000 items", 12),
    "delete-items-singly": ("2,000 items", 12),
    "apply-each-section": ("100 sections", 12),
}
DRAG_TEST: float = 0.5
SLOW_FRAME: float = 4
BYTES_A_ROW: float = 8
GROWTH: float = 1.5
GROWTH_CASES: tuple[str, ...] = ("drag-step", "drag-frame", "move-one", "tree-drag-step")


def duration(milliseconds: float) -> str:
    value, unit = (milliseconds * 1000, "µs") if milliseconds < 0.2 else (milliseconds, "ms")
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def verdict(value: float, limit: float, unit: str) -> str:
    return f"≤ {limit:g} {unit}: {'met' if value <= limit else '**missed**'}"


def table(header: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


class Results:
    """Times are in milliseconds, and memory is in bytes a row."""

    def __init__(self, samples: Samples) -> None:
        for size in ROWS:
            samples[HOIST, "first-paint-floor", size] = samples[HOIST, "first-paint", size]
        self.samples: Samples = samples
        self.medians: dict[tuple[str, str, int], float] = {key: median(values) for key, values in samples.items()}
        self.cases: list[str] = list(dict.fromkeys(case for _, case, _ in samples))

    def hoist(self, case: str, size: int) -> float:
        value: float = self.medians[HOIST, case, size]
        return (value - self.medians[HOIST, case, ROWS[0]]) / size if "memory" in case else value

    def sizes(self, case: str) -> list[int]:
        sizes: list[int] = [size for program, name, size in self.medians if (program, name) == (HOIST, case)]
        if "memory" in case:
            return sizes[1:] if sizes[0] == ROWS[0] else []
        return sizes

    def peers(self, case: str, size: int) -> list[tuple[float, str]]:
        """The baseline first."""
        found: list[tuple[float, str]] = [
            (value, key[0]) for key, value in self.medians.items() if key[0] != HOIST and key[1:] == (case, size)
        ]
        return sorted(found, key=lambda peer: (peer[1] != BASELINES.get(case), peer))

    def records(self) -> list[Record]:
        records: list[Record] = []
        for case in self.cases:
            for size in self.sizes(case):
                baselines: list[tuple[float, str]] = (
                    [(BYTES_A_ROW, "budget")] if "memory" in case else self.peers(case, size)
                )
                value, name = baselines[0] if baselines else (None, None)
                records.append(
                    {
                        "case": case,
                        "rows": size,
                        "hoist": self.hoist(case, size),
                        "baseline": value,
                        "baselineName": name,
                    }
                )
        return records

    def tables(self) -> str:
        return f"{self.comparison()}\n{self.growth()}\n{self.jobs()}\n{self.others()}"

    def comparison(self) -> str:
        rows: list[list[str]] = []
        for case in self.cases:
            size: int = max(self.sizes(case), default=0)
            if peers := self.peers(case, size):
                ratio: float = self.hoist(case, size) / peers[0][0]
                rows.append(
                    [
                        f"`{case}`",
                        duration(self.hoist(case, size)),
                        "; ".join(f"{name} {duration(value)}" for value, name in peers),
                        f"{ratio:.3g} ×",
                        verdict(ratio, TARGETS[case], "×") if case in TARGETS else "",
                    ]
                )
        slow: float = quantiles(self.samples[HOIST, "drag-frame", ROWS[-1]], n=100)[-1]
        rows.append(["`drag-frame`, p99", duration(slow), "", "", verdict(slow, SLOW_FRAME, "ms")])
        for case in ("memory", "memory-every-row"):
            used: float = self.hoist(case, ROWS[-1])
            rows.append([f"`{case}`", f"{used:.1f} bytes a row", "", "", verdict(used, BYTES_A_ROW, "bytes")])
        test: float = self.hoist("drag-test", DRAG_TEST_ROWS)
        rows.append(["`drag-test`, of four rows", duration(test), "", "", verdict(test, DRAG_TEST, "ms")])
        return table(["At 1,000,000 rows", HOIST, "Peers", "Ratio to the first", "Target"], rows)

    def growth(self) -> str:
        rows: list[list[str]] = []
        for case in self.cases:
            sizes: list[int] = self.sizes(case)
            if "memory" in case or "floor" in case or not set(ROWS[1:]) <= set(sizes):
                continue
            ratio: float = self.hoist(case, ROWS[2]) / self.hoist(case, ROWS[1])
            target: str = (
                verdict(ratio, GROWTH, "×")
                if case.removeprefix("grid-").removeprefix("sections-") in GROWTH_CASES
                else ""
            )
            costs: list[str] = [duration(self.hoist(case, size)) if size in sizes else "" for size in ROWS]
            rows.append([f"`{case}`", *costs, f"{ratio:.2f} ×", target])
        return table([HOIST, *(f"{size:,} rows" for size in ROWS), "Growth over the last step", "Target"], rows)

    def jobs(self) -> str:
        rows: list[list[str]] = []
        for case, (size, limit) in JOBS.items():
            small, large = (self.hoist(case, scale) for scale in SCALES)
            costs: list[str] = [duration(small), duration(large), f"{large / small:.2f} ×"]
            rows.append([f"`{case}`", size, *costs, verdict(large / small, limit, "×")])
        return table(["Job", "Size", HOIST, "Ten times as large", "Growth", "Target"], rows)

    def others(self) -> str:
        rows: list[list[str]] = [
            [f"`{case}`", f"{size:,}", duration(self.hoist(case, size))]
            for case in self.cases
            if "memory" not in case and case not in (*JOBS, "drag-test") and ROWS[1] not in self.sizes(case)
            for size in self.sizes(case)
        ]
        return table(["Other cases", "Rows, items, levels or bytes", HOIST], rows)
