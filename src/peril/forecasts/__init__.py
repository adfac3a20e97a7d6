"""The questions that a GM asks of a plan. Each has a module, with the class of its answer."""
