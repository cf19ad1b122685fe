"""The 97 Plus project: settings, routes and the `minesite` command."""
