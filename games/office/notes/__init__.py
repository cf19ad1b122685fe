"""Reading, answering and exporting notes."""
