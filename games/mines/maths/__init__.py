"""The maths lab on the web: the odds page, the verifier and Maths Sim."""
