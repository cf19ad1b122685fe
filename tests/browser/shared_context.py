"""One browser context for many tests, since a page loads much quicker in a warm one.

Each test has pages of its own, and starts with no cookies or storage. Only caches carry over.
"""

from contextlib import contextmanager


class SharedContext:
    def __init__(self, browser, **options):
        self.browser, self.options = browser, options
        self.open()

    def open(self):
        self.context = self.browser.new_context(**self.options)
        # This tab keeps the renderer alive, with its fonts and compiled scripts.
        self.spare_tab = self.context.new_page()
        self.spare_tab.goto("/static/css/base/tokens.css")

    @contextmanager
    def lend(self):
        self.context.clear_cookies()
        yield self.context
        for page in self.context.pages:
            if page is not self.spare_tab:
                page.close()
        self.context.set_offline(False)
        self.context.clear_permissions()
        self.context.unroute_all()
        self.spare_tab.evaluate("() => localStorage.clear()")
        # Playwright's fake clock cannot be taken out of a context again.
        if "[native code]" not in self.spare_tab.evaluate("() => String(Date.now)"):
            self.context.close()
            self.open()
