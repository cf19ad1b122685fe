"""Saving a form without undoing what others saved while it was open."""
