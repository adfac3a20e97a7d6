"""What PyInstaller puts in the app. It is one folder, since one file would unpack at every start."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE = Path(SPECPATH)
ON_A_MAC = sys.platform == "darwin"
ICON = None if sys.platform == "linux" else str(HERE / "icon.png")
# NiceGUI loads each element that has a folder of scripts. The page uses none of these large ones.
UNUSED_ELEMENTS = ("aggrid", "json_editor", "leaflet", "mermaid", "plotly", "scene", "xterm")
# Libraries import these if they are there.
UNUSED_MODULES = [
    *("nicegui.testing", "playwright", "psutil", "setuptools"),  # which only build and try the app
    *("readline", "tkinter", "uvloop", "watchfiles"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._webp"),  # charts need only PNG
]

found = Analysis(
    [str(HERE / "app.py")],
    # Commands, elements and file formats are imported by name, when they are first used.
    hiddenimports=[
        *collect_submodules("peril"),
        *collect_submodules("nicegui.elements"),
    ],
    datas=[
        *collect_data_files("peril"),
        *copy_metadata("peril", recursive=True),  # the version, and everyone's licences
    ],
    excludes=UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG"]}},
    # The cache tells one Peril from the next by its source files, so they must be there.
    module_collection_mode={"peril": "pyz+py"},
)


def is_wanted(file):
    path = Path(file)
    scripts = (f"nicegui/elements/{name}/dist" for name in UNUSED_ELEMENTS)
    is_unused = any(map(path.is_relative_to, (*scripts, "matplotlib/mpl-data/sample_data")))
    return not is_unused and path.name != "direct_url.json"  # which names the builder's folder


program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("u", None, "OPTION")],  # a worker's replies must not wait in a buffer
    exclude_binaries=True,
    name="peril",
    icon=ICON,
    # On Windows only a console program can be a command. Its window goes once the page is open.
    console=not ON_A_MAC,
    upx=False,
)
datas = [entry for entry in found.datas if is_wanted(entry[0])]
folder = COLLECT(program, found.binaries, datas, name="Peril", upx=False)
if ON_A_MAC:
    BUNDLE(
        folder,
        name="Peril.app",
        icon=ICON,
        version=version("peril"),
        info_plist={"LSUIElement": True},  # its window is the browser, so it stays out of the Dock
    )
