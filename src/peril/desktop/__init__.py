"""Peril as a program that a GM opens: where it keeps games, and how it is started only once."""
