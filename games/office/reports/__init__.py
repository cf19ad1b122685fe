"""The overview of how each game is played."""
