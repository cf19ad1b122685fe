"""Another site, which frames ours. Ours is on localhost, and this one on 127.0.0.1."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlencode, urlsplit


class Lobby(BaseHTTPRequestHandler):
    def do_GET(self):
        sources = parse_qs(urlsplit(self.path).query).get("src", [])
        width = "49%" if len(sources) > 1 else "100%"
        frames = (f'<iframe src="{src}" width="{width}" height="600"></iframe>' for src in sources)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write("".join(frames).encode())

    def log_message(self, *args):
        pass


class Partner:
    def __init__(self, site_url):
        self.site_url = site_url

    def __enter__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Lobby)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()

    def framing(self, *paths):
        """The address of a page with a frame for each of our paths."""
        return f"{self.url}/?{urlencode([('src', self.site_url + path) for path in paths])}"
