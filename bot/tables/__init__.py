"""Every rule of a table: lobbies, seats, clocks and who may do what. It knows nothing of Discord.

A rule is a function of a `Table`. Call it inside `TableManager.change`, which saves and tells the Presenter.
"""
