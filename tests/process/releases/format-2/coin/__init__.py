"""The smallest game there is. docs/new-game.md is written around it."""
