import logging
import re

# A database error can quote a whole wallet row, and with it the live server seed.
_SECRET = re.compile(r"[0-9a-f]{40,}")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub("[redacted]", super().format(record))
