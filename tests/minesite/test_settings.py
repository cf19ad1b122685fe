import pytest
from django.core.exceptions import ImproperlyConfigured

from minesite import envfile, environment

URL = "postgres://u:hush@db/site"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_env_file_is_read_as_meant(tmp_path, encoding):
    lines = [f"DATABASE_URL = {URL}", "  # note", "A=on # note", "export B='x # y' # note"]
    lines += ["C=$a#b", r'D="say \"é\""', "E=", "SECRET_KEY = abc"]
    (path := tmp_path / ".env").write_bytes("\r\n".join(lines).encode(encoding))
    assert envfile.read(path) == {
        **{"DATABASE_URL": URL, "A": "on", "B": "x # y", "C": "$a#b"},
        **{"D": 'say "é"', "E": "", "SECRET_KEY": "abc"},
    }


@pytest.mark.parametrize(
    "line", [b"DATABASE_URL: hush", b"A='hush", b"A=hush\xe9", b"SECRET_KEY=hush #1"]
)
def test_a_doubtful_line_is_refused_by_number_and_not_quoted(tmp_path, line):
    (path := tmp_path / ".env").write_bytes(b"# first\n" + line)
    with pytest.raises(ImproperlyConfigured, match="line 2: ") as caught:
        envfile.read(path)
    assert "hush" not in str(caught.value)


def test_a_switch_is_on_or_off_or_refused(monkeypatch):
    for text, meaning in [("On", True), ("1", True), ("no", False), ("", False)]:
        monkeypatch.setenv("SWITCH", text)
        assert environment.switch("SWITCH", not meaning) is meaning
    monkeypatch.setenv("SWITCH", "enabled")
    with pytest.raises(ImproperlyConfigured, match="SWITCH must be on or off"):
        environment.switch("SWITCH", True)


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
