"""Cards as data, and the wording that is generated from that data."""
