"""The three ways to run a program: play it once, follow every possibility, or sample it."""
