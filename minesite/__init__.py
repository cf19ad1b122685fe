"""The 97 Plus project: settings, routes and the `minesite` command."""

__version__ = "2.0.0"
