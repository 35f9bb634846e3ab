"""Holds each take of the samples and of the released fixtures to its pinned trace, bit for bit, on whatever CPU.

Give it the stirrup program. After a change that is meant to alter a result, add --pin to write the new digests.
"""

import hashlib
import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PINS = ROOT / "tests/fixtures/pinned_traces.txt"
PROJECTS = [*sorted(path.parent for path in ROOT.glob("samples/*/project.json")), *sorted(ROOT.glob("tests/fixtures/released/*/project"))]
STIRRUP = sys.argv.pop(1)


def digests():
    """The hash is left out, since it is comparable only within one release."""
    found = {}
    for project in PROJECTS:
        for take in sorted(project.glob("takes/*.json")):
            trace = subprocess.run([STIRRUP, "play", project, take], capture_output=True, check=True).stdout
            without_hash, ticks = re.subn(rb'"hash": ?"[0-9a-f]+"', b"", trace)
            assert ticks == trace.count(b"\n") > 0, take
            found[take.relative_to(ROOT).as_posix()] = hashlib.sha256(without_hash).hexdigest()[:32]
    return found


class Traces(unittest.TestCase):
    maxDiff = None

    def test_each_is_as_pinned(self):
        self.assertEqual(digests(), dict(line.split() for line in PINS.read_text().splitlines()))


if __name__ == "__main__":
    if sys.argv[1:] == ["--pin"]:
        PINS.write_text("".join(f"{take} {digest}\n" for take, digest in digests().items()))
    else:
        unittest.main()
