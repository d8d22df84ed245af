"""Why a table is over, when the rules did not end its game."""

from enum import StrEnum

from engine.core.events import player
from engine.core.text import Text


class Closed(StrEnum):
    """The values are stored."""

    BY_HOST = "by-host"
    BY_MODERATOR = "by-moderator"
    AGREED = "agreed"
    NEVER_STARTED = "never-started"
    ABANDONED = "abandoned"
    EMPTY = "empty"
    PLAYER_REMOVED = "player-removed"
    PLAYER_LEFT_SERVER = "player-left-server"
    NOT_POSTED = "not-posted"
    CHANNEL_DELETED = "channel-deleted"
    THREAD_DELETED = "thread-deleted"
    BOT_REMOVED = "bot-removed"
    DAMAGED = "damaged"
    FAULT = "fault"

    def words(self, seat: int) -> Text:
        """`seat` is that of the player whose going closed it, where there was one."""
        who = player(seat)
        return {
            Closed.BY_HOST: Text("The host closed the table."),
            Closed.BY_MODERATOR: Text("A moderator closed the table."),
            Closed.AGREED: Text("The players agreed to stop, so nobody wins or loses."),
            Closed.NEVER_STARTED: Text("Nobody started the game."),
            Closed.ABANDONED: Text("The game was abandoned."),
            Closed.EMPTY: Text("Everybody has left."),
            Closed.PLAYER_REMOVED: Text(
                "{who} was removed from the table. The game is called off, and nobody wins.", who=who
            ),
            Closed.PLAYER_LEFT_SERVER: Text(
                "{who} is no longer in this server. The game is called off, and nobody wins.", who=who
            ),
            Closed.NOT_POSTED: Text("It could not be posted."),
            Closed.CHANNEL_DELETED: Text("Its channel was deleted."),
            Closed.THREAD_DELETED: Text("Its thread was deleted."),
            Closed.BOT_REMOVED: Text("The bot was removed from its server."),
            Closed.DAMAGED: Text(
                "This game's save is damaged and cannot be opened. The fault has been reported."
            ),
            Closed.FAULT: Text("It ran into a fault when a player left."),
        }[self]
