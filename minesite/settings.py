"""The only settings file. docs/operations.md lists what it reads from the environment."""

from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import platformdirs
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language

from minesite import environment
from minesite.db import secret_key
from minesite.environment import env

django_stubs_ext.monkeypatch()  # lets admin and form classes take type arguments

environment.load(Path(".env"))

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

_USER_DATA = platformdirs.user_data_dir("minesite", appauthor=False)
DATA_DIR = environment.data_folder(env.str("MINESITE_DATA_DIR", default="") or _USER_DATA)
DEBUG: bool = env.bool("DEBUG", default=False)
SECRET_KEY = env.str("SECRET_KEY", default="") or secret_key.stored_key(DATA_DIR)
SECRET_KEY_FALLBACKS: list[str] = env.list("SECRET_KEY_FALLBACKS", default=[])
ALLOWED_HOSTS = [*env.list("ALLOWED_HOSTS", default=[]), "localhost", "127.0.0.1", "[::1]"]

LOCK_TIMEOUT: int = env.int("MINESITE_LOCK_TIMEOUT", default=5)
_DATABASE_URL = env.str("DATABASE_URL", default="").strip()
DATABASES = {"default": environment.database(_DATABASE_URL, DATA_DIR, LOCK_TIMEOUT)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# In files, so that all workers share it. Nothing expires: a key includes all its value's inputs.
CACHES = {
    "default": {
        "BACKEND": "minesite.cache.FailSafeCache",
        "LOCATION": DATA_DIR / "cache",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 2000},
    }
}

DEV_MENU: bool = env.bool("MINESITE_DEV_MENU", default=True)
DATA_UPLOAD_MAX_MEMORY_SIZE: int = env.int("MINESITE_MAX_REQUEST_BYTES", default=2 * 1024 * 1024)
EMBED_ORIGINS = environment.origins("MINESITE_EMBED_ORIGINS")
CLIENT_TIMEOUT: int = env.int("MINESITE_CLIENT_TIMEOUT", default=30)
MAX_DOCUMENT_LENGTH: int = env.int("MINESITE_MAX_DOCUMENT_LENGTH", default=100_000)
KEEP_DAYS = environment.days("MINESITE_KEEP_DAYS")
HOURLY_LIMITS: dict[str, int] = {
    "new wallets": env.int("MINESITE_WALLETS_PER_HOUR", default=1000),
    "device links": env.int("MINESITE_DEVICE_LINKS_PER_HOUR", default=100),
    "notes": env.int("MINESITE_NOTES_PER_HOUR", default=60),
    "simulations": env.int("MINESITE_SIMULATIONS_PER_HOUR", default=600),
    "table checks": env.int("MINESITE_TABLE_CHECKS_PER_HOUR", default=600),
}

INSTALLED_APPS = [
    "minesite",
    "accounts",
    "games",
    # Each game's engine. A new site lists their games in this order.
    "games.mines.apps.Mines",
    "games.towers.apps.Towers",
    "games.plinko.apps.Plinko",
    "games.wheel.apps.Wheel",
    "games.scratch.apps.Scratch",
    "games.office.apps.OfficeConfig",  # django.contrib.admin
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "simple_history",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django_htmx.middleware.HtmxMiddleware",  # early, since error pages ask `request.htmx`
    "minesite.web.middleware.SelectiveGZipMiddleware",
    "minesite.web.static.StaticFiles",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "minesite.web.frames.framing",
    "games.catalog.languages.middleware",  # after `framing`, which gives it a frame's cookies
    "minesite.web.middleware.ErrorResponseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "minesite.web.middleware.whole_page_sign_in",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]

HTTPS_ORIGIN = environment.https_origin("MINESITE_HTTPS_ORIGIN")
if HTTPS_ORIGIN:
    DEBUG = False  # its error pages can show live seeds
    ALLOWED_HOSTS.append(str(urlsplit(HTTPS_ORIGIN).hostname))
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(HTTPS_ORIGIN).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Joining the browsers' preload list is hard to undo, so it is left to the domain's owner.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
    MIDDLEWARE.insert(0, "minesite.web.middleware.public_site")

ROOT_URLCONF = "minesite.urls"
WSGI_APPLICATION = "minesite.wsgi.application"
CSRF_COOKIE_AGE = None  # a lasting one would mark a browser before its first move
CSRF_FAILURE_VIEW = "minesite.web.error_views.stale_form"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

TEMPLATES = [
    {
        "BACKEND": "minesite.web.templates.Unlocalised",
        "NAME": "django",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "games.templatetags.site_tags",
                "django.templatetags.i18n",
                "django.templatetags.static",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "minesite.web.templates.site",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# Served from where they are installed, so there is no collectstatic step to forget.
STATIC_URL = "/static/"
# What `make assets` builds has its source's path, and so hides it. A browser can run either.
STATIC_SOURCES = _ASSETS / "static"
STATICFILES_DIRS = [STATIC_SOURCES] if DEBUG else [STATIC_SOURCES / "dist", STATIC_SOURCES]
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = DEBUG
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "minesite.web.static.VersionedStorage"},
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
# By name and address together, so that a stranger elsewhere cannot lock staff out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_CALLABLE = "minesite.web.error_views.locked_out"
AXES_CLIENT_IP_CALLABLE = "accounts.guests.address_of"

USE_I18N = True
LANGUAGE_CODE = "en"
_CATALOGS = sorted(_PACKAGE.glob("locale/*/LC_MESSAGES/django.po"))
_CODES = [LANGUAGE_CODE, *(to_language(path.parts[-3]) for path in _CATALOGS)]
LANGUAGES = [(code, LANG_INFO[code]["name_local"].title()) for code in _CODES]
DATE_FORMAT = "j F Y"
DATETIME_FORMAT = "j F Y, H:i:s"
TIME_ZONE = "UTC"
FORMAT_MODULE_PATH = "minesite.formats"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "class": "minesite.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refused moves are 4xx responses, and too common to log.
        "django.request": {"level": "ERROR"},
    },
}
