"""A guest at the table, as a test client sees it."""

import itertools
from functools import cached_property

from bs4 import BeautifulSoup
from django.db.models import Sum
from django.test import Client

from accounts import guests
from accounts.models import Wallet
from games import fairness, host
from games.models import Round


class Answer:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code

    @cached_property
    def soup(self):
        return BeautifulSoup(self.response.content, "html.parser")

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
        self.get(self.url)
        self.guest = guests.identify(self.client.get("/healthz").wsgi_request)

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


def assert_books_balance():
    for wallet in Wallet.objects.annotate(total=Sum("ledger__amount")):
        assert wallet.balance == wallet.total >= 0


def snapshot():
    """Everything that a refused move must leave alone."""
    return list(Wallet.objects.order_by("pk").values()), list(Round.objects.order_by("pk").values())
