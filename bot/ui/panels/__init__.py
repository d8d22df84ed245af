"""What one member sees in private: their panel, the steps of a move, and what they can look through."""
