"""The app that needs no Python: building it, packing it and proving that it works."""

import platform
import sys
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parents[1]
# Windows opens only zip files, which cannot hold the links that the other systems' apps have.
SYSTEM, FORMAT, SUFFIX, APP, PROGRAM = {
    "win32": ("windows", "zip", ".zip", "Peril", "peril.exe"),
    "darwin": ("macos", "gztar", ".tar.gz", "Peril.app", "Contents/MacOS/peril"),
    "linux": ("linux", "xztar", ".tar.xz", "Peril", "peril"),
}[sys.platform]
PROCESSOR = "arm" if platform.machine().lower() in ("arm64", "aarch64") else "intel"
ARCHIVE = ROOT / "dist" / f"Peril-{version('peril')}-{SYSTEM}-{PROCESSOR}{SUFFIX}"
