"""Rewrites of a program."""
