"""Sums of the rounds, brought up to date by the staff's pages that read them."""
