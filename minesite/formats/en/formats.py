"""British formats. The language is not en-gb, whose catalog would reword the admin."""

from django.conf import settings
from django.conf.locale.en_GB.formats import *  # type: ignore[import-untyped]  # noqa: F403

DATE_FORMAT = settings.DATE_FORMAT
DATETIME_FORMAT = settings.DATETIME_FORMAT
