"""Playing on with an edited pack or with changed sheets."""
