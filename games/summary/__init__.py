"""Sums of the rounds, brought up to date by the back office's pages that read them."""
