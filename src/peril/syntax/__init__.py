"""What is typed, before it means anything: YAML documents, expressions and dice."""
