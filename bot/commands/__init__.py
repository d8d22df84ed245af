"""Each handler parses an interaction, calls a rule in `bot.tables`, and replies.

`slash` lists the commands. A button or select reaches the handler that `@control` marks with its verb.
"""
