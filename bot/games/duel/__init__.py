"""The duel at the table: its words, pictures and lobby."""
