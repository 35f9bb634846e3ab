"""How long the samples take to replay under Wine, against their time on Linux."""

import shutil
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "windows"))
from wine import DRIVE, ROOT, on_linux, stirrup

TARGET = 1.3
COPIES = 20
RUNS = 5


def under_wine(*arguments):
    stirrup(*arguments).check_returncode()


def seconds(run, *arguments):
    start = time.perf_counter()
    run(*arguments)
    return time.perf_counter() - start


def main():
    worst = 0
    for sample in ("frontier", "duel", "ascent"):
        project = shutil.copytree(ROOT / "samples" / sample, DRIVE / sample)
        for take in list(project.glob("takes/*.json")):
            for copy in range(1, COPIES):
                shutil.copy(take, take.with_stem(f"{take.stem}{copy:03}"))
        times = {(run, verb): [] for run in (on_linux, under_wine) for verb in ("test", "check")}
        for _ in range(RUNS):
            for (run, verb), taken in times.items():
                taken.append(seconds(run, verb, project))
        linux, linux_loading, wine, wine_loading = map(statistics.median, times.values())
        ratio = (wine - wine_loading) / (linux - linux_loading)
        worst = max(worst, ratio)
        print(f"{sample}: replaying {wine - wine_loading:.2f} s against {linux - linux_loading:.2f} s, {ratio:.2f}x "
              f"(target {TARGET}). Starting and loading {wine_loading:.2f} s against {linux_loading:.2f} s.")
    return worst > TARGET


sys.exit(main())
