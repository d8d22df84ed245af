"""What things cost, who would pay which share, and paying with teammates' consent."""
