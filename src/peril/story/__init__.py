"""Records as sentences, for every screen and export."""
