"""Foundry VTT's exports. Their shape is known here; what a game keeps in them is in its pack."""
