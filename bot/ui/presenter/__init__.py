"""Brings Discord up to date with what has been saved. If that fails, the move stands."""

from bot.ui.presenter.queue import DiscordPresenter

__all__ = ["DiscordPresenter"]
