"""Mines' maths tools: PAR sheets, simulation, verification and the table check. No Django."""
