"""Each kind of mistake that `check` finds after a file has been read."""
