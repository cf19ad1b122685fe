"""Measures Mines' RTP with no site, and no Django."""

from functools import partial

from games.maths import simulation
from games.mines.engine.board import Board

simulate = partial(simulation.simulate, Board.play_many)
