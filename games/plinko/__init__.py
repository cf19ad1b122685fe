"""Plinko: a ball falls through rows of pegs, and its slot sets the win."""
