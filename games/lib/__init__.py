"""Helpers that know nothing of games: figures, charts, forms, Markdown and images."""
