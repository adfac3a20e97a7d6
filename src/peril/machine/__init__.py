"""A small machine of numbers, branches, rolls and timers, which knows nothing of rules.

The engine translates rules into its `code`. One `evaluator` runs that code in three kinds of
world: `one` to play, `many` to sample and `weighted` to solve exactly.
"""
