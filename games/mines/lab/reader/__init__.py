"""Finds the grid of numbers in a text, and knows nothing of what they should be."""
