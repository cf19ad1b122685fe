"""Scratch: a prize table, shown as a card of nine cells under foil."""
