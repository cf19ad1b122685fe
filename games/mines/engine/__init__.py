"""The rules and maths of Mines: frozen values and pure functions, with no Django."""
