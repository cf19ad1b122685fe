"""A guest at the table, as a test client sees it."""

import copy
import itertools
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

from django.db import connection
from django.db.models import Sum
from django.http import HttpResponse
from django.test import Client
from django.utils.crypto import get_random_string

from accounts import guests
from accounts.models import Wallet
from games import fairness, host
from games.models import Round
from games.rules import rounds
from tests.markup import parsed


class Answer:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code

    @cached_property
    def soup(self):
        return parsed(self.response.content)

    def one(self, selector):
        return self.soup.select_one(selector)

    def text(self, selector="body"):
        return " ".join(self.one(selector).text.split())

    @property
    def grid(self):
        return self.one("#grid").attrs

    @property
    def phase(self):
        return self.grid["data-phase"]

    @property
    def message(self):
        return self.text("#message")

    @property
    def tiles(self):
        return [tile["data-state"] for tile in self.soup.select("#grid button[name=tile]")]

    @property
    def run(self):
        return self.one("#autoplay").get("data-run")


def seed_for(server_seed, number, grid, mines, fate):
    """A client seed whose draws spell `fate`: S for a safe pick, M for a mine."""
    width, height = map(int, grid.split("x"))
    for attempt in itertools.count():
        draw = fairness.Draws(server_seed, f"seed {attempt}", number)
        picks = enumerate(fate)
        if all((draw(width * height - made) < mines) == (letter == "M") for made, letter in picks):
            return f"seed {attempt}"
    raise AssertionError


class Player:
    def __init__(self, slug="mines", **client_options):
        self.client = Client(**client_options)
        self.url = f"/games/{slug}/play/"
        self.guest = guests.Guest(uuid.uuid4(), client_options.get("REMOTE_ADDR", "127.0.0.1"))
        # The cookies of a first visit, without the cost of drawing a table.
        guests.remember(self.guest, welcome := HttpResponse())
        welcome.set_cookie("csrftoken", get_random_string(32))
        self.client.cookies.update(welcome.cookies)

    def get(self, path, **kwargs):
        return Answer(self.client.get(path, **kwargs))

    def table(self):
        return self.get(self.url)

    def state(self):
        return self.get(f"{self.url}state/", headers={"HX-Request": "true"})

    def post(self, move, htmx=True, **fields):
        """Fields that are None are left out. `round` is the current one unless given."""
        if "round" not in fields:
            fields["round"] = self.seat.wallet.current_round
        data = {name: value for name, value in fields.items() if value is not None}
        headers = {"HX-Request": "true"} if htmx else {}
        return Answer(self.client.post(f"{self.url}{move}/", data, headers=headers))

    def start(self, fate="", bet="1.00", grid="3x3", mines=1, **fields):
        if fate:
            fields["client_seed"] = self.seed_for(fate, grid, mines)
        return self.post("start", bet=bet, grid=grid, mines=mines, **fields)

    def seed_for(self, fate, grid="3x3", mines=1):
        wallet = self.seat.wallet
        return seed_for(wallet.server_seed, wallet.current_round, grid, mines, fate)

    def pick(self, tile, **fields):
        return self.post("reveal", tile=tile, **fields)

    def play(self, fate, **stake):
        """Start a round and pick tiles 0, 1, 2 … with the given fates. Returns the last answer."""
        answer = self.start(fate, **stake)
        for tile in range(len(fate)):
            answer = self.pick(tile)
        return answer

    def win(self, fate="S", **stake):
        self.play(fate, **stake)
        return self.post("cash-out")

    @property
    def seat(self):
        return host.look(self.guest)

    @property
    def balance(self):
        return self.seat.wallet.balance

    @property
    def round(self):
        return self.seat.round

    @property
    def ledger(self):
        entries = Wallet(id=self.guest.id).ledger.order_by("id")
        return list(entries.values_list("kind", "amount"))

    def spend_down_to(self, dollars):
        """Lose real rounds, so that the ledger still adds up."""
        while (excess := self.balance // 10_000 - round(dollars * 100)) > 0:
            cents = min(excess, 10_000)
            self.start(bet=f"{cents // 100}.{cents % 100:02}")
            assert self.post("quit").status == 200


class AnyPlayer(Player):
    """Plays any game, knowing only what shared code knows of it."""

    def __init__(self, game):
        super().__init__(game.slug)
        self.game = game
        self.board = game.offer.boards[game.offer.named(game.default_grid)]
        self.stake = {"bet": "1.00", **game.engine_app.chosen(self.board)}

    def seed_where(self, wanted, picks):
        """A client seed for which a round of this many picks ends as wanted."""
        wallet, terms = self.seat.wallet, self.game.terms(self.board, 10**6)
        for attempt in range(100_000):
            draw = fairness.Draws(wallet.server_seed, f"seed {attempt}", wallet.current_round)
            if wanted(rounds.play_through(rounds.start(terms, draw), picks, draw)):
                return f"seed {attempt}"
        raise AssertionError("No seed gives such a round.")

    def begin(self, wanted=bool, picks=None, **fields):
        """Up to the move that ends the round: its picks are made, and it is not cashed out."""
        picks = self.board.depths[0] if picks is None else picks
        seed = self.seed_where(wanted, picks)
        answer = self.post("start", client_seed=seed, **self.stake | fields)
        while answer.phase == "playing" and self.round.pick_count < picks:
            answer = self.pick(
                answer.soup.select("#grid [name=tile]:not([aria-disabled])")[-1]["value"]
            )
        return answer

    def finish(self, wanted=bool, picks=None, **fields):
        answer = self.begin(wanted, picks, **fields)
        return self.post("cash-out") if answer.phase == "playing" else answer


def won(state):
    return state.multiplier > 10_000


def lost(state):
    return state.multiplier < 10_000


def assert_books_balance():
    for wallet in Wallet.objects.annotate(total=Sum("ledger__amount")):
        assert wallet.balance == wallet.total >= 0


def snapshot():
    """Everything that a refused move must leave alone."""
    return list(Wallet.objects.order_by("pk").values()), list(Round.objects.order_by("pk").values())


def at_once(player, moves, others=()):
    """Send each (move, fields) from a thread of its own. Returns the statuses.

    With `others`, the browsers take turns.
    """
    barrier = threading.Barrier(len(moves), timeout=60)

    def send(move, sender):
        client = Client(headers={"HX-Request": "true"})
        client.cookies = copy.deepcopy(sender.client.cookies)
        try:
            client.get("/healthz")  # connect first, so that the moves really do coincide
            barrier.wait()
            return client.post(f"{player.url}{move[0]}/", move[1]).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(moves)) as pool:
        return list(pool.map(send, moves, itertools.cycle([player, *others])))
