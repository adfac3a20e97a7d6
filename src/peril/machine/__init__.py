"""A small machine of numbers, branches, rolls and timers, which knows nothing of rules.

The compiler translates rules into the statements of `ir`. The `passes` rewrite a program, and the
`backends` play it, solve it exactly or sample it.
"""
