"""The catalog, each game's page, and the games that a site starts with."""
