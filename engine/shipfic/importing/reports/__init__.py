"""What an author is told about their pack."""
