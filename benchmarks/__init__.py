"""Peril timed beside its peers. Run with `python dev.py bench [NAME...]`."""
