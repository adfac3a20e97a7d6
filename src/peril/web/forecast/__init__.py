"""The odds from here on: the Forecast view, and the risk shown before a hazard is added."""
