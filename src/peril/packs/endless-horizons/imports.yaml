# Other headings that a spreadsheet may have.
imports:
  columns:
    hp: [health, hit points, health points]
