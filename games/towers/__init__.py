"""Towers: pick a tile on each floor, and climb until you cash out."""
