# Other headings that a spreadsheet may have.
imports:
  columns:
    hp: hit points
    nhp: non-lethal hit points
