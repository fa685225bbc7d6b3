"""Superset's settings. Its own database and its secret key are in SUPERSET_HOME."""

import os
import secrets
from pathlib import Path

_key_file = Path(os.environ["SUPERSET_HOME"], "secret_key")
if not _key_file.exists():
    _key_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _key_file.touch(mode=0o600)
    _key_file.write_text(secrets.token_urlsafe(48))

SECRET_KEY = _key_file.read_text()
LOG_LEVEL = "WARNING"

# Pages load nothing from other hosts. Superset's own policy admits a tracking pixel.
TALISMAN_CONFIG = {
    "content_security_policy": {
        "base-uri": ["'self'"],
        "default-src": ["'self'", "blob:", "data:"],
        "object-src": ["'none'"],
        "script-src": ["'self'", "'strict-dynamic'"],
        "style-src": ["'self'", "'unsafe-inline'"],
    },
    "content_security_policy_nonce_in": ["script-src"],
    "force_https": False,
    "session_cookie_secure": False,
}
