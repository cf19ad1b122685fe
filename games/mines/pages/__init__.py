"""Pages that only Mines has: its what-if odds page, and the check of a published table."""
