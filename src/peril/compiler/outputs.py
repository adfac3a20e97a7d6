"""The kinds of note that describe how things stand, and so are no part of the story."""

KINDS = ("maximum", "valued", "whereabouts", "running")
