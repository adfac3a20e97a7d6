"""The view that a GM plays from, and its dialogs."""
