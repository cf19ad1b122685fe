"""Autoplay's settings and moves. Its decisions are in `games.rules.autoplay`."""
