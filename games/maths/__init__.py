"""The maths of any game: odds page, PAR sheet, report, simulation and verifier."""
