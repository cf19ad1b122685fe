from games.models import Game
from tests.player import Player

# 97% of 1.5 to the power of the floor, cut to the cent.
MEDIUM = ["1.45×", "2.18×", "3.27×", "4.91×", "7.36×", "11.04×", "16.57×", "24.86×", "37.29×"]


def signs(answer, selector=".floor"):
    return [sign.text.split()[2] for sign in answer.soup.select(f"#grid {selector} .prize")]


def test_each_floor_has_its_multiplier_and_its_own_tiles(mines):
    page = Player("towers").table()
    assert signs(page) == MEDIUM
    floors = [
        [tile["value"] for tile in floor.select("button")] for floor in page.soup.select(".floor")
    ]
    assert floors == [[str(3 * floor + tile) for tile in range(3)] for floor in range(9)]
    assert page.one("#ladder").has_attr("hidden")


def test_the_current_floor_follows_the_climb_at_the_table_and_in_the_replay(mines, fates):
    fates[1] = "SSM"
    player = Player("towers")
    assert signs(player.post("start", bet="1", difficulty="medium"), ".current") == MEDIUM[:1]
    player.pick(0)
    climbing, lost = player.pick(3), player.pick(6)
    replayed = player.get(player.round.get_absolute_url() + "?step=2")
    for answer in (climbing, replayed):
        assert signs(answer, ".won") == MEDIUM[:2]
        assert signs(answer, ".next.current") == MEDIUM[2:3]
    assert signs(lost, ".lost") == MEDIUM[:2]
    assert lost.one(".current [data-state=mine]")["value"] == "6"


def test_a_sign_gives_the_win_at_this_bet_and_says_when_that_is_over_the_max(mines):
    Game.objects.filter(slug="towers").update(max_win=3000 * 10**6)
    answer = Player("towers").post("start", bet="100", difficulty="medium")
    assert signs(answer)[:2] == ["1.455×", "2.1825×"]
    assert ["over max" in sign.text for sign in answer.soup.select(".prize")] == [False] * 8 + [
        True
    ]
