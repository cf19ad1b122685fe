"""The table that every game is played at: its moves, its options and what it shows."""
