"""Holds another program's play of the samples' takes to that of `stirrup play`."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SAMPLES = [ROOT / "samples" / name for name in ("frontier", "duel", "ascent")]


def run(*words, **options):
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, timeout=600, **options)
    if done.returncode != 0:
        raise AssertionError(f"{words} ended with {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-4000:]}")
    return done


def stirrup(*words):
    return run(os.environ["STIRRUP"], *words).stdout


def offline_takes(sample):
    """Each with its trace, and with its keys spelt out."""
    for file in sorted((sample / "takes").glob("*.json")):
        take = json.loads(file.read_text(encoding="utf-8"))
        if "network" in take:
            continue
        trace = [json.loads(line) for line in stirrup("play", sample, file.stem).splitlines()]
        keys = []
        for event in take.get("events", []):
            value = event.get("value", 1)
            x, y = value[:2] if isinstance(value, list) else (value, 0)
            keys.append([event["tick"], event.get("player", 0), event["key"], float(x), float(y)])
        plan = {"name": file.stem, "tickRate": take.get("tickRate", 60), "seed": take.get("seed", 1), "ticks": len(trace)}
        yield {**plan, "players": take.get("players") or [{}], "keys": keys}, trace


class EngineCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="stirrup é ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def assert_plays_as(self, ticks, trace, tolerance=0):
        """Each tick has the players' `feet`, its `events` as type and ability, and the whole `trace`."""
        self.assertEqual(len(ticks), len(trace))
        for ours, theirs in zip(ticks, trace):
            place = f"at tick {theirs['tick']}"
            self.assertEqual(len(ours["feet"]), len(theirs["players"]))
            for feet, player in zip(ours["feet"], theirs["players"]):
                self.assertLessEqual(max(abs(a - b) for a, b in zip(feet, player["position"])), tolerance, place)
            self.assertEqual(ours["events"], [[e["type"], e.get("ability") or ""] for e in theirs["events"]], place)
            self.assertEqual({**ours["trace"], "hash": ""}, {**theirs, "hash": ""}, place)
