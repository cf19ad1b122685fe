import pytest

from tests.other_browsers import drivers
from tests.other_browsers.tab import Tab


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request, missing):
    with getattr(drivers, request.param)(missing) as driver:
        yield driver


@pytest.fixture
def tab(games, fates, driver, live_server):
    driver.set_window_size(1280, 900)
    yield Tab(driver, live_server.url)
    driver.delete_all_cookies()
    driver.execute_script("localStorage.clear(); sessionStorage.clear()")
    driver.get("about:blank")  # so that no request is under way while the database is emptied
