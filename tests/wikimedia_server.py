"""A loopback server laid out like Wikimedia's dump server, with faults on demand.

with WikimediaServer() as server:
    server.add_classic("dewiki", "20260101", {"pages-articles.xml.bz2": data})
    download("de", mirror=server.url)
"""

import hashlib
import json
import threading
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

JOBS = {
    "multistream": "articlesmultistreamdump",
    "pages-articles": "articlesdump",
    "langlinks": "langlinkstable",
    "page_props": "pagepropstable",
    "siteinfo-namespaces": "namespaces",
    "page.sql": "pagetable",
    "redirect.sql": "redirecttable",
}


class Request(NamedTuple):
    method: str
    path: str
    headers: dict


class WikimediaServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.requests = []
        # By the end of a path: functions of (handler, body) that each handle one request.
        self.faults = defaultdict(list)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def add_classic(self, wiki, date, files, *, statuses=None, root=""):
        """Publish a run; `files` maps names, without wiki and date, to bytes."""
        jobs = {}
        for suffix, body in files.items():
            name = f"{wiki}-{date}-{suffix}"
            url = f"/{wiki}/{date}/{name}"
            self.files[root + url] = body
            job = next(job for word, job in JOBS.items() if word in suffix)
            jobs.setdefault(job, {"status": "done", "files": {}})["files"][name] = {
                "size": len(body),
                "url": url,
                "md5": hashlib.md5(body).hexdigest(),
                "sha1": hashlib.sha1(body).hexdigest(),
            }
        for job, status in (statuses or {}).items():
            jobs.setdefault(job, {})["status"] = status
        status = json.dumps({"jobs": jobs, "version": "0.8"})
        self.files[f"{root}/{wiki}/{date}/dumpstatus.json"] = status.encode()
        self.files[f"{root}/{wiki}/latest/{wiki}-latest-md5sums.txt"] = b""

    def add_export(self, wiki, date, files, *, finished=True, root=""):
        directory = f"{root}/other/mediawiki_content_current/{wiki}/{date}/xml/bzip2"
        sums = ""
        for suffix, body in files.items():
            self.files[f"{directory}/{wiki}-{date}-{suffix}"] = body
            sums += f"{hashlib.sha256(body).hexdigest()}  {wiki}-{date}-{suffix}\n"
        if finished:
            self.files[f"{directory}/SHA256SUMS"] = sums.encode()

    def list_fetches(self, ending=(".bz2", ".gz")):
        """Return the GET requests for dump files, or for paths with a given ending."""
        return [r for r in self.requests if r.method == "GET" and r.path.endswith(ending)]

    def get_content(self, path):
        if not path.endswith("/"):
            return self.files.get(path)
        children = {
            "".join(file.removeprefix(path).partition("/")[:2])
            for file in self.files
            if file.startswith(path)
        }
        links = "\n".join(f'<a href="{name}">{name}</a>' for name in ["../", *sorted(children)])
        return f"<html><body><pre>{links}</pre></body></html>".encode() if children else None


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # Clients disconnect on purpose.
            super().handle()

    def do_GET(self):
        self.server.requests.append(Request(self.command, self.path, dict(self.headers)))
        body = self.server.get_content(self.path)
        for ending, faults in self.server.faults.items():
            if faults and self.path.endswith(ending) and self.command == "GET":
                return faults.pop(0)(self, body)
        return self.send_body(404) if body is None else self.serve(body)

    do_HEAD = do_GET

    def serve(self, body, cut_after=None):
        if "Range" not in self.headers:
            return self.send_body(200, body, cut_after=cut_after)
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        if start >= len(body):
            return self.send_body(416, headers={"Content-Range": f"bytes */{len(body)}"})
        headers = {"Content-Range": f"bytes {start}-{len(body) - 1}/{len(body)}"}
        return self.send_body(206, body[start:], headers, cut_after)

    def send_body(self, status, body=b"", headers=None, cut_after=None):
        """Send a response. A header whose value is None is omitted."""
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[:cut_after])
        self.close_connection = cut_after is not None

    def log_message(self, *args):
        pass


def drop_after(size):
    return lambda handler, body: handler.serve(body, cut_after=size)


def reject(status, headers=None):
    return lambda handler, body: handler.send_body(status, headers=headers)


def send_ignoring_range(cut_after=None):
    return lambda handler, body: handler.send_body(200, body, cut_after=cut_after)


def corrupt(handler, body):
    handler.serve(body[:-1] + bytes([body[-1] ^ 1]))


def pause_after(size, release):
    """Send some bytes, then nothing until the event `release` is set."""

    def respond(handler, body):
        handler.serve(body, cut_after=size)
        release.wait(60)

    return respond
