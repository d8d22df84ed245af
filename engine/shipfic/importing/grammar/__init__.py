"""From a card's printed English to the rules that it means."""
