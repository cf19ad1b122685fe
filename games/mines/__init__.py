"""Mines: a grid of tiles, some of them mines."""
