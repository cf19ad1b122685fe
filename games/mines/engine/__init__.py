"""The rules and maths of Mines: frozen values and pure functions, standard library only."""
