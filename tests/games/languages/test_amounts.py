"""Amounts as each language shows and types them."""

from decimal import Decimal

import pytest
from babel.numbers import format_currency

from accounts import money
from accounts.locales import Locale
from games.catalog import languages
from games.lib import numbers, wording


@pytest.mark.parametrize("language", ["en", "es", "de", "pt-br"])
@pytest.mark.parametrize("currency", ["USD", "EUR", "BRL", "JPY"])
def test_an_amount_is_cut_down_to_two_decimals_and_written_as_babel_would(language, currency):
    known = language.replace("-br", "_BR")
    expected = format_currency(Decimal("1234567.89"), currency, locale=known, currency_digits=False)
    with languages.override(Locale(language, currency)):
        assert money.cash(1_234_567_899_999) == expected
        assert money.decimal(1_234_567_899_999) == "1234567.899999"


def test_a_small_win_and_a_loss_in_german():
    with languages.override(Locale("de", "EUR")):
        assert money.win(109_130, bet=100_000) == "0,1091\xa0€"
        assert money.net(-1_500_000) == "−1,50\xa0€"


@pytest.mark.parametrize("language", ["es", "de", "pt-br"])
def test_amounts_are_read_as_typed_and_never_guessed(language):
    typed = {"1.50": 150, "1,50": 150, "1,5 €": 150, "EUR 2": 200, "1.000,50": 100_050}
    with languages.override(Locale(language, "EUR")):
        assert {text: wording.read_amount(text) // 10_000 for text in typed} == typed
        for text in ("1.000", "1,000", "2.500 €"):
            with pytest.raises(numbers.BadAmount, match="ambiguous"):
                wording.read_amount(text)


def test_refusals_are_in_the_players_language_and_currency(player):
    player.get("/?lang=de&currency=EUR")
    refusals = [player.start(bet=bet) for bet in ("1.000", "100,01")]
    assert [(answer.status, answer.message) for answer in refusals] == [
        (422, "1.000 ist mehrdeutig: Schreibe 1000 oder zwei Nachkommastellen."),
        (422, "Der Höchsteinsatz beträgt 100,00 €."),
    ]
    assert player.round is None
    assert player.post("options", bet="2.5").one("#bet")["value"] == "2,50"
    run = {"bet": "1,00", "grid": "3x3", "mines": 1, "picks": 1}
    assert "noch 1.000 " in player.post("autoplay", games="1.000", **run).text("#action")
