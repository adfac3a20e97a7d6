"""What a forecast adds to a translated plan, or asks about it."""
