"""The rule language: what a pack may say, and how its YAML is read. Nothing here runs a rule."""
