"""Build the app for this system in `build`, and pack it as one archive in `dist`."""

import shutil

import PyInstaller.__main__

from bundle import APP, ARCHIVE, FORMAT, ROOT, SUFFIX

BUILT = ROOT / "build"


def build() -> None:
    folders = ["--distpath", str(BUILT), "--workpath", str(BUILT / "work")]
    spec = str(ROOT / "bundle/peril.spec")
    PyInstaller.__main__.run([spec, *folders, "--noconfirm", "--log-level", "WARN"])


def pack() -> None:
    shutil.make_archive(str(ARCHIVE).removesuffix(SUFFIX), FORMAT, BUILT, APP)
    print(f"{ARCHIVE.relative_to(ROOT)}: {ARCHIVE.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    build()
    pack()
