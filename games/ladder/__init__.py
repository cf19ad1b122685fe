"""What step games share: pick, climb a rung or hit a mine, and cash out when you like."""
