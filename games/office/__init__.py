"""The back office, in Django admin: staff edit game pages, and reviewers read the record."""
