"""A game at the table: one file, one clock, real dice, undo and secrets."""
