"""The shapes of what a game keeps, each declared once. All of it is saved as JSON."""
