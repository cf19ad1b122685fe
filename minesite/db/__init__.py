"""The two database backends, start-up, backups and the secret key."""
