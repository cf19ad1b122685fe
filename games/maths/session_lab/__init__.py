"""The session lab: simulates many autoplay runs from one bankroll, to show how they end."""
