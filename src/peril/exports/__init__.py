"""A game's files for other programs and for paper. Users' text stays text in each."""
