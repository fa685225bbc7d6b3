"""An HTTP client for one dump server: User-Agent, connection limit, proxy and retries."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from importlib.metadata import version

import httpx
import tenacity
lazy import socksio

from wikisense.errors import InvalidArgumentError, NotFoundError, WikisenseError
from wikisense.runtime.progress import log

WIKIMEDIA = "https://dumps.wikimedia.org/"
MAX_CONNECTIONS = 3
TIMEOUT_SECONDS = 60
MAX_LISTING_BYTES = 32 * 2**20
MAX_RETRY_AFTER_SECONDS = 3600
# About twenty minutes in all. A server that has never responded is probably a wrong URL.
ATTEMPTS = 12
ATTEMPTS_AT_FIRST_CONTACT = 3
BACK_OFF = tenacity.wait_exponential(max=300) + tenacity.wait_random(0, 0.5)

RESUME_HINT = "Run the same command later to resume, or choose another `mirror` or `date`."


class TransientError(Exception):
    """A failure that another attempt may not repeat."""


class CancelledError(Exception):
    """Ends a transfer because another has failed, or the user has interrupted."""


class Mirror:
    """Wikimedia's dump server or a copy of it. One instance serves several threads."""

    def __init__(self, url: httpx.URL, contact: str) -> None:
        self.url = url
        self.cancelled = threading.Event()
        self._has_responded = False
        self._paused_until = 0.0
        contact_comment = f"({contact}) " if contact else ""
        user_agent = f"wikisense/{version('wikisense')} {contact_comment}httpx/{httpx.__version__}"
        try:
            self._client = httpx.Client(
                # Sizes, ranges and checksums refer to the bytes as stored.
                headers={"User-Agent": user_agent, "Accept-Encoding": "identity"},
                limits=httpx.Limits(max_connections=MAX_CONNECTIONS),
                timeout=TIMEOUT_SECONDS,
                follow_redirects=True,
                event_hooks={"request": [self._reject_other_hosts]},
            )
        except ValueError, httpx.InvalidURL:
            # The cause is omitted, because a proxy's URL may contain a password.
            raise InvalidArgumentError(
                "A proxy variable (ALL_PROXY, HTTPS_PROXY, HTTP_PROXY or NO_PROXY) is invalid. "
                "A proxy's URL starts with http://, https://, socks5:// or socks5h://."
            ) from None

    def close(self) -> None:
        self._client.close()

    def fetch_text(self, path: str) -> str | None:
        """Return a listing or a status file, or None if the server has none."""

        def read_body() -> str:
            body = bytearray()
            with self.send_request("GET", path) as response:
                for chunk in response.iter_raw():
                    body += chunk
                    if len(body) > MAX_LISTING_BYTES:
                        raise WikisenseError(
                            f"{response.url} is too large to be a list of dumps. Check `mirror`."
                        )
            return body.decode(errors="replace")

        try:
            return self.retry(path, read_body)
        except NotFoundError:
            return None

    def fetch_size(self, path: str) -> int:
        def read_length() -> int:
            with self.send_request("HEAD", path) as response:
                length = response.headers.get("Content-Length", "")
            if not length.isdecimal():
                raise WikisenseError(f"{response.url} has no stated size. Choose another `mirror`.")
            return int(length)

        return self.retry(path, read_length)

    @contextmanager
    def send_request(self, method: str, path: str, *, offset: int = 0) -> Iterator[httpx.Response]:
        """Yield a streamed response: a success or, if `offset` is given, a 416."""
        while (seconds := self._paused_until - time.monotonic()) > 0:
            self._wait(seconds)
        self.check_cancelled()
        headers = {"Range": f"bytes={offset}-"} if offset else {}
        try:
            with self._client.stream(method, self.url.join(path), headers=headers) as response:
                self._has_responded = True
                self.check_cancelled()
                if not (response.is_success or (offset and response.status_code == 416)):
                    raise self._build_error(response)
                yield response
        except (httpx.RequestError, socksio.SOCKSError) as error:
            raise TransientError(str(error) or type(error).__name__) from error

    def retry[T](self, path: str, attempt: Callable[[], T]) -> T:
        """Call `attempt` until it raises no TransientError, waiting longer each time."""
        url = self.url.join(path)

        def should_stop(state: tenacity.RetryCallState) -> bool:
            limit = ATTEMPTS if self._has_responded else ATTEMPTS_AT_FIRST_CONTACT
            return state.attempt_number >= limit

        def log_retry(state: tenacity.RetryCallState) -> None:
            seconds = max(state.upcoming_sleep, self._paused_until - time.monotonic())
            cause = state.outcome and state.outcome.exception()
            log.info("%s: %s; trying again in %.0f s.", url, cause, seconds)

        try:
            return tenacity.Retrying(
                retry=tenacity.retry_if_exception_type(TransientError),
                stop=should_stop,
                wait=BACK_OFF,
                sleep=self._wait,
                before_sleep=log_retry,
                reraise=True,
            )(attempt)
        except TransientError as error:
            raise WikisenseError(
                f"Cannot fetch {url}: {error}.\nCheck the network and any proxy. {RESUME_HINT}"
            ) from error

    def check_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise CancelledError

    def _wait(self, seconds: float) -> None:
        self.cancelled.wait(seconds)
        self.check_cancelled()

    def _build_error(self, response: httpx.Response) -> Exception:
        status = response.status_code
        status_line = f"HTTP {status} {httpx.codes.get_reason_phrase(status)}"
        if status in (404, 410):
            return NotFoundError(f"The server does not have {response.url}.\n{RESUME_HINT}")
        if status not in (408, 429) and not response.is_server_error:
            return WikisenseError(
                f"The server refused {response.url}: {status_line}.\nIdentify yourself with "
                "`contact` (an email address or a URL), or choose another `mirror`."
            )
        seconds = parse_retry_after(response.headers.get("Retry-After", ""))
        if seconds > MAX_RETRY_AFTER_SECONDS:
            return WikisenseError(
                f"{self.url} asks for a pause of {seconds / 60:.0f} minutes ({status_line}).\n"
                + RESUME_HINT
            )
        # Retry-After applies to the client, so it pauses every connection.
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)
        return TransientError(status_line)

    def _reject_other_hosts(self, request: httpx.Request) -> None:
        url = request.url
        is_same_host = (url.host, url.port) == (self.url.host, self.url.port)
        if not is_same_host or url.scheme not in (self.url.scheme, "https"):
            raise WikisenseError(
                f"{self.url} redirects to another server: {url}\n"
                "If you trust that server, name it with `mirror`."
            )


def parse_retry_after(header: str) -> float:
    """Return the seconds of a Retry-After header, which may be a date. 0 if it is invalid."""
    if header.isdecimal():
        return float(header)
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return 0.0
