"""The adventure at a Discord table: its words, pictures and lobby."""
