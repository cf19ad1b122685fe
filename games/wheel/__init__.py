"""Wheel: it spins once, and pays the segment under the pointer."""
