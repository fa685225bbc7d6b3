"""Downloads through a SOCKS5 proxy (RFC 1928) on loopback."""

import select
import socket
import threading
from socketserver import StreamRequestHandler, ThreadingTCPServer

import pytest

from tests.etl.download.dumps import CLASSIC, read_contents
from wikisense.errors import InvalidArgumentError, WikisenseError
from wikisense.etl.download import download


class SocksHandler(StreamRequestHandler):
    """Relays a CONNECT request for an IPv4 address to the test's mirror."""

    def handle(self):
        _, method_count = self.rfile.read(2)
        self.rfile.read(method_count)
        self.wfile.write(self.server.greeting)
        if not (request := self.rfile.read(10)):
            return
        self.server.targets.add((socket.inet_ntoa(request[4:8]), int.from_bytes(request[8:])))
        with socket.create_connection(self.server.mirror_address) as upstream:
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            peers = {self.connection: upstream, upstream: self.connection}
            while True:
                source = select.select(list(peers), [], [])[0][0]
                if not (data := source.recv(1 << 16)):
                    return
                peers[source].sendall(data)


@pytest.fixture
def proxy(server, monkeypatch):
    server.add_classic("dewiki", "20260101", CLASSIC)
    for name in ("all_proxy", "http_proxy", "https_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with ThreadingTCPServer(("127.0.0.1", 0), SocksHandler) as proxy:
        proxy.daemon_threads = True
        proxy.greeting = b"\x05\x00"
        proxy.targets = set()
        proxy.mirror_address = server.server_address
        proxy.address = "{}:{}".format(*proxy.server_address)
        threading.Thread(target=proxy.serve_forever, args=(0.005,), daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_download_uses_the_proxy(server, proxy, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
    assert read_contents(download("de")) == CLASSIC
    assert proxy.targets == {server.server_address}


def test_proxy_with_another_protocol_is_a_network_error(server, proxy, monkeypatch):
    proxy.greeting = b"HTTP/1.1 400 Bad Request\r\n\r\n"
    monkeypatch.setenv("ALL_PROXY", f"socks5://{proxy.address}")
    with pytest.raises(WikisenseError, match="Check the network and any proxy"):
        download("de")
    assert not server.requests


def test_unsupported_proxy_scheme_is_rejected_without_its_password(server, proxy, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks4://me:secret@{proxy.address}")
    with pytest.raises(InvalidArgumentError, match=r"ALL_PROXY.*socks5://") as error:
        download("de")
    assert "secret" not in str(error.value)
    assert not server.requests
