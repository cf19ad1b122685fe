"""What a guest sees of past rounds: the list, a round, its replay and the exports."""
