"""Rewrites of a program. None of them changes an answer."""
