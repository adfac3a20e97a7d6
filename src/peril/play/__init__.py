"""Playing a scenario once, and telling what happened."""
