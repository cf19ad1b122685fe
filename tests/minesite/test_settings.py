import os
import runpy
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured

import minesite.settings
from minesite import environment
from minesite.environment import env

URL = "postgres://u:hush@db/site"


def read(path, **real):
    with mock.patch.dict(os.environ, real, clear=True):
        environment.load(path)
        return dict(os.environ)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_env_file_is_read_as_meant(tmp_path, encoding):
    lines = [f"DATABASE_URL = {URL}", "  # note", "A=on # note", "export B='x # y' # note"]
    lines += ["C=$a#b", r'D="say \"é\""', "E=", "SECRET_KEY = abc", "F=file"]
    lines += [r'DIR="C:\minesite\data"', "A=off"]
    (path := tmp_path / ".env").write_bytes("\r\n".join(lines).encode(encoding))
    assert read(path, F="real") == {
        **{"DATABASE_URL": URL, "A": "off", "B": "x # y", "C": "$a#b"},
        **{"D": 'say "é"', "E": "", "SECRET_KEY": "abc", "F": "real", "DIR": r"C:\minesite\data"},
    }


# What follows `SECRET_KEY=`, and the key that it gives.
KEYS = [
    ("$HOME", "$HOME"),
    ("a${HOME}#b", "a${HOME}#b"),
    ("#a=b", "#a=b"),
    (r"""a\\b\$'c"d""", r"""a\\b\$'c"d"""),
    ("'$a # b ' # note", "$a # b "),
    (r"'a\\b\'c\n'", r"a\b'c\n"),
    ('"${HOME}"', "${HOME}"),
    (r'"a\\b\"c\$d"', r'a\b"c\$d'),
    ('"é幸"', "é幸"),
]


@pytest.mark.parametrize(("written", "key"), KEYS)
def test_a_key_is_never_expanded(tmp_path, monkeypatch, written, key):
    lines = f"SECRET_KEY={written}\nSECRET_KEY_FALLBACKS='$old, older'\n".encode()
    (tmp_path / ".env").write_bytes(lines + "# café".encode("cp1252"))
    monkeypatch.chdir(tmp_path)
    with mock.patch.dict(os.environ, MINESITE_DATA_DIR=str(tmp_path), HOME="/home", clear=True):
        settings = runpy.run_path(minesite.settings.__file__)
    assert (settings["SECRET_KEY"], settings["SECRET_KEY_FALLBACKS"]) == (key, ["$old", "older"])


@pytest.mark.parametrize(("origin", "is_on"), [("", True), ("https://games.example.com", False)])
def test_a_public_site_ignores_debug(tmp_path, origin, is_on):
    given = {"MINESITE_DATA_DIR": str(tmp_path), "MINESITE_HTTPS_ORIGIN": origin, "DEBUG": "on"}
    with mock.patch.dict(os.environ, given, clear=True):
        assert runpy.run_path(minesite.settings.__file__)["DEBUG"] is is_on


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"DATABASE_URL: hush", "expected NAME=value"),
        (b"DATABASE_URL:postgres://u:hush@db/site?sslmode=require", "expected NAME=value"),
        (b"hush", "expected NAME=value"),
        (b"A='hush\nB='", "expected NAME=value, with any quote closed"),
        (b'A="hush"1', "expected NAME=value, with any quote closed"),
        (b"A=hush\xe9", "save the file as UTF-8"),
    ],
)
def test_a_doubtful_line_is_refused_by_number_and_not_quoted(tmp_path, line, reason):
    (path := tmp_path / ".env").write_bytes(b"# first\n\n" + line)
    with pytest.raises(ImproperlyConfigured, match=f"line 3: {reason}") as caught:
        read(path)
    assert "hush" not in str(caught.value)


def test_a_folder_that_double_quotes_have_garbled_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / ".env").write_text(r'DIR="C:\temp"')
    with pytest.raises(ImproperlyConfigured, match="Use single quotes"):
        environment.data_folder(read(path)["DIR"])


def test_a_switch_is_on_or_off_or_refused(monkeypatch):
    for text, meaning in [("On", True), (" 1 ", True), ("no", False), ("", False)]:
        monkeypatch.setenv("SWITCH", text)
        assert env.bool("SWITCH", default=not meaning) is meaning
    for wrong in ("enabled", "2"):
        monkeypatch.setenv("SWITCH", wrong)
        with pytest.raises(ImproperlyConfigured, match=r"^SWITCH must be on or off\.$"):
            env.bool("SWITCH", default=True)


def test_a_limit_is_above_zero_or_refused(monkeypatch):
    for text, meaning in [(" 012 ", 12), ("", 5)]:
        monkeypatch.setenv("LIMIT", text)
        assert env.int("LIMIT", default=5) == meaning
    for wrong in ("0", "-1", "1.5", "lots"):
        monkeypatch.setenv("LIMIT", wrong)
        with pytest.raises(ImproperlyConfigured, match=r"^LIMIT must be a whole .* above zero\.$"):
            env.int("LIMIT", default=5)


@pytest.mark.parametrize(
    ("url", "key", "value"),
    [
        ("sqlite://Site.db", "NAME", "Site.db"),
        ("sqlite://data/site.db", "NAME", "data/site.db"),
        ("sqlite:///site.db", "NAME", "site.db"),
        ("sqlite:////srv/site.db", "NAME", "/srv/site.db"),
        ("postgres://u@%2Fvar%2FRun/site", "HOST", "/var/Run"),
    ],
)
def test_a_database_url_is_read_as_meant(tmp_path, url, key, value):
    assert environment.database(url, tmp_path, 5)[key] == value


@pytest.mark.parametrize("url", ["sqlite://", "sqlite://:memory:"])
def test_a_database_that_would_keep_nothing_is_refused(tmp_path, url):
    with pytest.raises(ImproperlyConfigured, match="must name a file"):
        environment.database(url, tmp_path, 5)


def test_the_sites_that_may_frame_a_table_are_read_as_meant_or_refused(monkeypatch):
    monkeypatch.setenv("SITES", "https://a.example/, https://*.b.example:8443")
    assert environment.origins("SITES") == ["https://a.example", "https://*.b.example:8443"]
    for wrong in ("*", "a.example", "https://a.example/page", "https://a.example; script-src *"):
        monkeypatch.setenv("SITES", wrong)
        with pytest.raises(ImproperlyConfigured, match="SITES takes sites such as"):
            environment.origins("SITES")
