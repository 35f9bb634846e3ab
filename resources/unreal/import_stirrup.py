"""Creates or updates Unreal assets from the Stirrup export in this folder.

In the editor's console:  py "path/to/import_stirrup.py" [--help]
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    folder = Path(__file__).resolve().parent
    # The editor keeps one interpreter, which may hold the modules of an earlier export.
    for module in [name for name in sys.modules if name.partition(".")[0] == "stirrup_import"]:
        del sys.modules[module]
    sys.path.insert(0, str(folder))
    try:
        from stirrup_import.run import run
    finally:
        sys.path.remove(str(folder))
    run(folder, sys.argv[1:])
