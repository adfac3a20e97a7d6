"""Each case as a user of another tool would write it. Nothing here imports Peril.

A model keeps only what bears on its outcomes, which it names as "WHO WHAT": the chance of a
condition, or the mean of a track. A sampled model's `trial()` gives one value for each of its
`OUTCOMES`.
"""
