"""Editing a game and the studio: forms, revisions, images and sign-off."""
