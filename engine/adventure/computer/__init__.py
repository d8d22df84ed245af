"""Computer teammates. They judge the view alone, which holds no face-down card."""
