"""What an evening is like: many autoplay runs, each from the same bankroll."""
