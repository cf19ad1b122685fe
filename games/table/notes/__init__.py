"""The notes that players leave."""
