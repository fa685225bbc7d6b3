"""A TCP port on the managed server, for BI tools that cannot use a Unix socket.

It is on loopback only. The server rejects all but the roles that `grant_access` adds.
"""

import socket
from pathlib import Path

from wikisense.db.server.data_directory import PORT

HOST = "127.0.0.1"


def is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return False
    return True


def prepare(data: Path, port: int) -> list[str]:
    """Return the options with which the server listens on `port`, and keep its socket's name."""
    if port != PORT:
        # The port names the socket too. With this link, the URLs that users have saved still work.
        link = data / f".s.PGSQL.{PORT}"
        link.unlink(missing_ok=True)
        link.symlink_to(f".s.PGSQL.{port}")
    return ["-h", HOST, "-p", str(port)]


def grant_access(data: Path, database: str, role: str) -> None:
    """Let `role` into `database` with its password, once the server has reloaded its rules."""
    names = " ".join('"' + name.replace('"', '""') + '"' for name in (database, role))
    rule = f"host {names} {HOST}/32 scram-sha-256\n".encode()
    path = data / "pg_hba.conf"
    if rule not in (rules := path.read_bytes()):
        path.write_bytes(rule + rules)  # The first rule that matches decides.
