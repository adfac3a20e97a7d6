"""The methods of `Game`, by topic. Each hands its work to one helper."""
