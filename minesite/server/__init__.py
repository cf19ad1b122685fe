"""What `serve` adds to Django: an ASGI dispatcher, its threads and its background process."""
