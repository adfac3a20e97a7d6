"""Sampling, as the processor's own code.

`lowering` spells a program's waits and guards out in plain statements, `assembly` writes those as
LLVM's text, and `trials` compiles and runs it. Like the evaluator, none of them knows any rule.
"""
