"""How long anything is waited for, and what happens then."""
