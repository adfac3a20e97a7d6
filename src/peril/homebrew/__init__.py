"""Help with writing rules: checking them, starting them off, and a schema for editors."""

from peril.homebrew.checking import Draft, check
from peril.homebrew.problems import Problem
from peril.homebrew.schemas import schema
from peril.homebrew.starting import init, starter
from peril.language.loader import TEXT

__all__ = ["TEXT", "Draft", "Problem", "check", "init", "schema", "starter"]
