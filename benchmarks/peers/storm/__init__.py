"""The PRISM models beside this file, solved by Storm with its default settings."""

from pathlib import Path

import stormpy


def parse(name, label):
    program = stormpy.parse_prism_program(str(Path(__file__).with_name(f"{name}.prism")))
    return program, stormpy.parse_properties(f'P=? [F "{label}"]', program)


def chance(parsed):
    """Build the model, and find the chance that it ever reaches the label."""
    program, properties = parsed
    model = stormpy.build_model(program, properties)
    result = stormpy.model_checking(model, properties[0], only_initial_states=True)
    return result.get_value(model.initial_states[0])
