"""Sites that earlier releases stored. `store.py` made the folders."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg


class Release:
    def __init__(self, name):
        self.folder = Path(__file__).parent / name
        self.answers = json.loads(self.read("answers.json"))

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def lay_out(self, folder, url=""):
        """Makes the release's data folder, with its database there or at the URL."""
        folder.mkdir()
        shutil.copyfile(self.folder / "secret_key", folder / "secret_key")
        if url:
            with psycopg.connect(url) as database:
                database.execute(self.read("postgresql.sql"))
        else:
            with closing(sqlite3.connect(folder / "minesite.sqlite3")) as database:
                database.executescript(self.read("sqlite.sql"))
        return folder


FORMAT_1, FORMAT_2, FORMAT_3 = (Release(f"format-{number}") for number in (1, 2, 3))
