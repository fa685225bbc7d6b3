"""Read and write connection URLs. No error from here quotes one, as it may hold a password."""

import re
from collections.abc import Mapping
from urllib.parse import quote, urlencode

import psycopg
from psycopg import pq
from psycopg.conninfo import conninfo_to_dict

from wikisense.errors import InvalidArgumentError

SCHEME = re.compile(r"^postgres(ql)?(\+\w+)?://", re.IGNORECASE)
PORTS = re.compile(r"[\d,]*")
PLAIN_HOST = re.compile(r"[\w.-]+", re.ASCII)
SECRETS = ("password", "sslpassword", "oauth_client_secret")


def parse_url(url: str) -> dict[str, str]:
    """Return libpq's parameters from a URL, SQLAlchemy's too, or from key=value pairs."""
    url = SCHEME.sub("postgresql://", url.strip())
    try:
        parameters = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    except psycopg.ProgrammingError, UnicodeError:
        parameters = None
    if parameters is None or _has_unescaped_password(url, parameters):
        raise InvalidArgumentError(
            "Cannot read the database URL. Write WIKISENSE_DATABASE_URL as\n"
            "  postgresql://USER:PASSWORD@HOST:PORT/DATABASE\n"
            "with @ / ? % and spaces in the password written as %40 %2F %3F %25 and %20, "
            "or leave the password out and set PGPASSWORD."
        )
    return parameters


def _has_unescaped_password(url: str, parameters: Mapping[str, str]) -> bool:
    """Return whether a bare @ or / has put part of the password where messages would show it."""
    after_user = re.sub(r"^postgresql://([^@/]*@)?", "", url)
    address = after_user.partition("?")[0] if after_user != url else ""
    return "@" in address or not PORTS.fullmatch(parameters.get("port", ""))


def format_url(parameters: Mapping[str, str]) -> str:
    """Return the libpq URL of these parameters."""
    remaining = dict(parameters)
    address = ""
    if remaining.get("user"):
        address = quote(remaining.pop("user"), safe="")
        if remaining.get("password"):
            address += ":" + quote(remaining.pop("password"), safe="")
        address += "@"
    if PLAIN_HOST.fullmatch(remaining.get("host", "")):
        address += remaining.pop("host")
        if remaining.get("port", "").isdigit():
            address += ":" + remaining.pop("port")
    database = quote(remaining.pop("dbname"), safe="") if remaining.get("dbname") else ""
    query = urlencode(remaining, safe="/", quote_via=quote)
    return f"postgresql://{address}/{database}" + (f"?{query}" if query else "")


def redact_url(url: str) -> str:
    """Return the URL without its passwords."""
    return format_url({key: value for key, value in parse_url(url).items() if key not in SECRETS})


def get_libpq_environment(url: str) -> dict[str, str]:
    """Return the PG* variables with which psql and other libpq clients reach this URL."""
    parameters = parse_url(url)
    return {
        option.envvar.decode(): parameters[option.keyword.decode()]
        for option in pq.Conninfo.get_defaults()
        if option.envvar and option.keyword.decode() in parameters
    }
