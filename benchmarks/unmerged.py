"""`ponytable`, showing every move at once.

The bot lets moves made within moments of each other share one edit of the table. A benchmark clicks far
faster than people do, so it would be spared work that they cause.
"""

from unittest.mock import patch

from bot.cli.app import app

if __name__ == "__main__":
    with patch("bot.ui.presenter.queue.MERGE_SECONDS", 0):
        app()
