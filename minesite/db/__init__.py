"""The SQLite backend, start-up, backups and the secret key."""
