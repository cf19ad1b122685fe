"""Editing a game and the studio: forms, merging, revisions, images and sign-off."""
