"""The adventure's pictures, all drawn from shapes."""
