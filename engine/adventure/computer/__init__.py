"""Computer players, and how they judge a position. None of them sees a hidden card."""
