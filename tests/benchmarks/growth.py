"""Times four jobs at two sizes, and exits 1 if four times the job takes over six times as long. Give it stirrup."""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

STIRRUP = sys.argv[1]
TAKE = {"type": "take", "expect": [{"tick": 119, "path": "/paused", "equals": False}]}


def write(path, asset):
    path.write_text(json.dumps(asset))


def write_level(project, objects):
    floor = {"type": "box", "center": [0, 0, -50], "size": [200_000, 200_000, 100]}
    write(project / "Field.json", {"type": "level", "objects": [floor, *objects]})
    write(project / "Take.json", TAKE | {"level": "Field"})


def spot(number, height):
    return [1000 + number % 60 * 500, number // 60 * 500, height]


def walking_dummies(project, count):
    write_level(project, [{"type": "dummy", "position": spot(n, 0), "patrol": [[0, 150, 0]]} for n in range(count)])
    return ["test", project]


def traced_lifts(project, count):
    lift = {"type": "box", "path": {"offset": [0, 0, 400]}}
    write_level(project, [lift | {"name": f"Lift{n}", "center": spot(n, 60)} for n in range(count)])
    return ["play", project, "Take"]


def imported_sheets(project, count):
    sheets = project.parent / "sheets"
    sheets.mkdir()
    for number in range(count):
        (sheets / f"DT_{number}.csv").write_text("name,speed,transitionTime\nSlow,< 5,0.5\n")
    return ["import", sheets, project]


def takes_and_actions(project, count):
    for number in range(count):
        write(project / f"IA_{number}.json", {"type": "inputAction"})
        write(project / f"Take{number}.json", {"type": "take", "expect": [TAKE["expect"][0] | {"tick": 0}]})
    return ["test", project]


def seconds_of(job, count):
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "project"
        subprocess.run([STIRRUP, "new", project], check=True, capture_output=True)
        arguments = job(project, count)
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        subprocess.run([STIRRUP, *arguments], check=True, capture_output=True)
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


worst = 0
for job, count in [(walking_dummies, 900), (traced_lifts, 1500), (imported_sheets, 500), (takes_and_actions, 500)]:
    small, large = (min(seconds_of(job, size) for _ in range(3)) for size in (count, 4 * count))
    worst = max(worst, large / small)
    print(f"{job.__name__:18} {count:5}: {small:.2f} s  {4 * count:5}: {large:.2f} s  {large / small:.1f} times")
sys.exit(worst > 6)
