"""The Mines table: its forms, its views, and what its screen shows."""
