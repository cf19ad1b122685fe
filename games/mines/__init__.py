"""Everything that is Mines: its engine, its table and its maths lab."""
