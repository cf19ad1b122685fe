"""Finds the grid of numbers in a text, and knows nothing of what they should be.

Start at `choice.read`. It searches the text in two ways, then picks one of the tables found:

- As rows: `spreadsheet` splits the cells, `sections` and `headers` group them, `sheets` reads them.
- As code: `literals` (or `bare`) parses it, `keys` labels the items, `constants` reads them.

A rung is one count of mines and picks, and a ladder is the rungs of one count of mines.
"""
