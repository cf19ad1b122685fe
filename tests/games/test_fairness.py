import pytest

from games import fairness


@pytest.mark.parametrize(
    ("number", "tiles", "expected"),
    [
        (1, 9, [6, 5, 1, 5, 2, 3, 2, 1, 0]),
        (1, 25, [18, 15, 5, 19, 11, 17, 12, 11, 16, 1]),
        (11418944, 342, [83]),
    ],
)
def test_known_draws(number, tiles, expected):
    draw = fairness.Draws("server seed", "client seed", number)
    assert [draw(tiles - made) for made in range(len(expected))] == expected


def test_a_word_that_would_bias_the_draw_is_discarded():
    word = next(fairness.words("server seed", "client seed", 11418944))
    assert (word * 342) >> 32 == 216
    assert fairness.scale(word, 342) is None


def test_the_commitment_is_sha256_of_the_text():
    assert fairness.commitment("abc").startswith("ba7816bf8f01cfea414140de5dae2223")


@pytest.mark.parametrize("seed", ["", "x" * 65, "a\nb", "a\0b"])
def test_bad_client_seeds(seed):
    with pytest.raises(fairness.BadSeed):
        fairness.check_client_seed(seed)
