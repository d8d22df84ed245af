"""Cards as data. The wording that players read is generated from it."""
