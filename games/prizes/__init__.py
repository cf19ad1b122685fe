"""What prize games share: a table of multipliers and weights, and one draw that settles a round."""
