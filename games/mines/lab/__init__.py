"""Proofs of the maths: PAR sheets, simulation, verification and table checks. No Django."""
