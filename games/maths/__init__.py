"""Proving any game: its odds page and PAR sheet, simulation, and the verifier."""
