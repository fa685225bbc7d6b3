"""Restrict the dashboard to the user who started it, and its pages to their own origin.

Loopback alone does neither: other users of the machine can connect to it, and so can a web site,
through the user's browser.
"""

import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOCAL_HOSTS = ("127.0.0.1", "localhost")
CONTENT_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"
FORBIDDEN_MESSAGE = "Open the address that `wikisense dashboard` printed, including its token."


@dataclass(frozen=True)
class AccessMiddleware:
    """Requires `token`, in the query string or in the cookie that such a request sets."""

    app: ASGIApp
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = CONTENT_POLICY
            await send(message)

        app = self.app if scope["type"] == "lifespan" else self._select_app(HTTPConnection(scope))
        await app(scope, receive, send_with_policy)

    def _select_app(self, request: HTTPConnection) -> ASGIApp:
        is_http = request.scope["type"] == "http"
        # Browsers share cookies between ports, and several dashboards may run at once.
        cookie_name = f"wikisense-token-{request.scope['server'][1]}"
        if _is_same_origin(request):
            if is_http and self._is_valid(request.query_params.get("token")):
                # The redirect keeps the token out of bookmarks and of copied addresses.
                response = RedirectResponse(request.url.remove_query_params("token"), 303)
                response.set_cookie(cookie_name, self.token, httponly=True)
                return response
            if self._is_valid(request.cookies.get(cookie_name)):
                return self.app
        return PlainTextResponse(FORBIDDEN_MESSAGE, 403) if is_http else WebSocketClose()

    def _is_valid(self, token: str | None) -> bool:
        return secrets.compare_digest((token or "").encode(), self.token.encode())


def _is_same_origin(request: HTTPConnection) -> bool:
    # For another origin, Streamlit would ask a web service for this machine's address.
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    return host.partition(":")[0] in LOCAL_HOSTS and origin in (None, f"http://{host}")
