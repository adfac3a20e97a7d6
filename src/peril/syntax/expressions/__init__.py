"""One grammar for dice, durations, arithmetic and conditions."""
