"""What every game's rules are built from: frozen values and pure functions, with no Django."""
