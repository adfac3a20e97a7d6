"""The chances of a scenario's outcomes, exactly or by sampling."""
