"""The benchmark behind docs/measurements.md: `python -m tools.benchmark [PART ...]`."""

import argparse
import os
import platform
from importlib import import_module

PARTS = ("search", "lessons", "scaling", "grading", "plugin", "audit")
ON_REQUEST = ("diagnose",)  # it needs a transcript, and another program

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"Default: {', '.join(PARTS)}.")
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - {*PARTS, *ON_REQUEST}:
    parser.error(f"no such part: {', '.join(sorted(unknown))}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for part in parts:
    print(f"\n{part}")
    for name, figure in import_module(f"tools.benchmark.{part}").measure().items():
        print(f"  {name}: {figure}", flush=True)
