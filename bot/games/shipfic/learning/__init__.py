"""The rules, their terms and the tutorial."""
