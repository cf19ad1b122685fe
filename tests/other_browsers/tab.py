"""Selenium's driver, with the waiting that Playwright does by itself."""

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)


class Tab:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin

    def open(self, path):
        self.driver.get(self.origin + path)
        self.wait_for_scripts()

    def wait_for_scripts(self):
        """WebKit's driver may return before the page's scripts have run."""
        asked = "return document.readyState === 'complete'"
        self.until(lambda: self.driver.execute_script(asked), "the page's scripts")

    def until(self, condition, what):
        return WebDriverWait(self.driver, 20, 0.05, NOT_YET).until(lambda _: condition(), what)

    def one(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.until(lambda: self.one(selector).click() or True, f"a click on {selector}")

    def fill(self, selector, text):
        self.one(selector).clear()
        self.one(selector).send_keys(text)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def shows(self, selector, words):
        self.until(lambda: words in self.one(selector).text, f"{words!r} in {selector}")
