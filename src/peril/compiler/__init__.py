"""What rules mean: each primitive of the language, translated once into the machine's code.

Only what a plan can reach is translated, and whatever is the same in every case is folded away.
The modules call one another in a circle, as the primitives do, so they import each other whole.
"""
