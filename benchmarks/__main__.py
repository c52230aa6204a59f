"""Run every benchmark, or those named: `python -m benchmarks [TOPIC ...]`."""

import pkgutil
import sys
from importlib import import_module

import benchmarks


def main(topics: list[str]) -> None:
    found = [m.name for m in pkgutil.iter_modules(benchmarks.__path__) if m.name[0] != "_"]
    print("| What | Covary | Beside | Its time | Ratio |\n|---|--:|---|--:|--:|")
    for topic in topics or found:
        for row in getattr(import_module(f"benchmarks.{topic}"), "rows", list)():
            times = f"{show(row.ours, row.unit)} | {row.peer} | {show(row.theirs, row.unit)}"
            print(f"| {row.what} | {times} | {row.theirs / row.ours:.1f}x |", flush=True)


def show(amount: float, unit: str) -> str:
    return f"{amount * 1000:.3g} ms" if unit == "s" and amount < 1 else f"{amount:.3g} {unit}"


if __name__ == "__main__":
    main(sys.argv[1:])
