"""A web server on this machine that serves one page, at any path but those of `others`, and records every request."""
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class StaticHost:
    def __init__(self, page):
        requests = self.requests = []
        others = self.others = {}

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                requests.append(self.path)
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(others.get(self.path, page).read_bytes())

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()
