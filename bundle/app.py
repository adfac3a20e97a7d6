"""What the app runs. It is the launcher, the `peril` command or a worker, by its arguments."""

import multiprocessing
import os
import sys

# This is how anyio starts a worker, taking the app for Python.
AS_A_WORKER = ["-u", "-m", "anyio.to_process"]


def keep_libraries_to_ourselves() -> None:
    """On Linux a browser would inherit the path to the app's libraries, and might not start.

    The app's own children then have to set that path up afresh.
    """
    os.environ.pop("LD_LIBRARY_PATH", None)
    if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = usual
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def main() -> None:
    multiprocessing.freeze_support()  # NiceGUI starts that library's resource tracker
    keep_libraries_to_ourselves()
    if sys.argv[1:] == AS_A_WORKER:
        from anyio.to_process import process_worker

        process_worker()
    elif sys.argv[1:]:
        from peril.__main__ import main as command

        command()
    else:
        print("Peril is opening in your browser...", flush=True)
        from peril.desktop.launching import launch

        sys.exit(not launch([sys.executable]))


if __name__ == "__main__":
    main()
