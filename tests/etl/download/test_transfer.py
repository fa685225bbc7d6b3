import threading
import time
from email.utils import formatdate
from pathlib import Path

import pytest
import tenacity

from tests.etl.download.dumps import CLASSIC, FIRST_PART, read_contents
from tests.wikimedia_server import WikimediaServer, corrupt, drop_after, reject, send_ignoring_range
from wikisense.errors import WikisenseError
from wikisense.etl.download import download
from wikisense.etl.download.mirror import ATTEMPTS, parse_retry_after


@pytest.fixture(autouse=True)
def part(server, tmp_path):
    """Publish a dump, and return the path of its first part while that is unfinished."""
    server.add_classic("dewiki", "20260101", CLASSIC)
    return tmp_path / f"dumps/dewiki/20260101/dewiki-20260101-{FIRST_PART}.part"


def get_range_offsets(server):
    ranges = (
        request.headers.get("Range", "bytes=0-") for request in server.list_fetches(FIRST_PART)
    )
    return [int(text[6:-1]) for text in ranges]


def send_without_length(data):
    def respond(handler, body):
        handler.send_body(200, data, {"Content-Length": None}, cut_after=len(data))

    return respond


def send_wrong_range(handler, body):
    handler.send_body(206, body[7:], {"Content-Range": "bytes 7-4999/5000"})


@pytest.mark.parametrize(
    ("faults", "expected"),
    [
        ([drop_after(1000), drop_after(500)], [0, 1000, 1500]),
        ([drop_after(100)] * 30, list(range(0, 3001, 100))),
        ([drop_after(1000), send_ignoring_range()], [0, 1000]),
        ([drop_after(1000), reject(416)], [0, 1000, 0]),
        ([drop_after(1000), send_wrong_range], [0, 1000, 0]),
        ([send_without_length(CLASSIC[FIRST_PART][:700])], [0, 700]),
        ([reject(429), reject(503), drop_after(0)], [0, 0, 0, 0]),
        ([drop_after(1000), corrupt], [0, 1000, 0]),
    ],
    ids=["drops", "many drops", "200", "416", "wrong range", "short", "busy", "corrupt"],
)
def test_recovers(server, part, faults, expected):
    server.faults[FIRST_PART] = list(faults)
    assert read_contents(download("de")) == CLASSIC
    assert get_range_offsets(server) == expected
    assert not part.exists()


def test_listings_are_retried_too(server):
    server.faults["dumpstatus.json"] = [reject(429), drop_after(10)]
    assert read_contents(download("de")) == CLASSIC


@pytest.mark.parametrize("leftover", [CLASSIC[FIRST_PART], b"x" * 100, b"x" * 6000], ids=len)
def test_existing_partial_file_of_any_length(server, part, leftover):
    part.parent.mkdir(parents=True)
    part.write_bytes(leftover)
    assert read_contents(download("de")) == CLASSIC
    assert get_range_offsets(server) == {5000: [], 100: [100, 0], 6000: [0]}[len(leftover)]


def test_wrong_checksum_leaves_no_file(server, part):
    server.faults[FIRST_PART] = [corrupt] * 2
    with pytest.raises(WikisenseError, match=f"{FIRST_PART} twice failed its sha1 checksum"):
        download("de")
    assert not list(part.parent.glob(f"*{FIRST_PART}*"))
    # The run is redone under the same date.
    repaired = CLASSIC | {FIRST_PART: b"written again"}
    server.add_classic("dewiki", "20260101", repaired)
    assert read_contents(download("de")) == repaired


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ([reject(503)] * ATTEMPTS, "Cannot fetch .* HTTP 503"),
        ([send_ignoring_range(cut_after=1000)] * ATTEMPTS, "Cannot fetch"),
        ([reject(404)], "does not have"),
        ([reject(403)], r"HTTP 403[\s\S]*`contact`"),
        ([reject(429, {"Retry-After": 86400})], "pause of 1440 minutes"),
        ([lambda handler, body: handler.send_body(200, b"Log in")], "has 6 bytes"),
    ],
)
def test_failed_transfer_keeps_its_bytes(server, part, faults, message):
    server.faults[FIRST_PART] = [drop_after(1000), *faults]
    with pytest.raises(WikisenseError, match=message):
        download("de")
    assert part.read_bytes() == CLASSIC[FIRST_PART][:1000]
    assert not part.with_suffix("").exists()
    assert read_contents(download("de")) == CLASSIC
    assert get_range_offsets(server)[-1] == 1000


def test_response_longer_than_the_file_is_not_written(server, part):
    server.faults[FIRST_PART] = [send_without_length(b"x" * 100_000)]
    with pytest.raises(WikisenseError, match="has over 5000 bytes"):
        download("de")
    assert part.stat().st_size <= 5000


def test_retry_after_is_obeyed(server):
    timestamps = []

    def respond_busy(handler, body):
        timestamps.append(time.monotonic())
        handler.send_body(429, headers={"Retry-After": 1 if len(timestamps) == 1 else None})

    server.faults[FIRST_PART] = [respond_busy, respond_busy]
    assert read_contents(download("de")) == CLASSIC
    assert timestamps[1] - timestamps[0] >= 1


def test_retry_after_forms():
    assert parse_retry_after(formatdate(time.time() + 900, usegmt=True)) == pytest.approx(
        900, abs=30
    )
    assert [parse_retry_after(text) for text in ("7", "", "-1", "soon")] == [7, 0, 0, 0]


def test_failure_wakes_a_transfer_that_is_backing_off(server, monkeypatch):
    monkeypatch.setattr("wikisense.etl.download.mirror.BACK_OFF", tenacity.wait_fixed(600))
    server.faults["langlinks.sql.gz"] = [reject(503)]
    server.faults[FIRST_PART] = [reject(404)]
    with pytest.raises(WikisenseError, match="does not have"):
        download("de")
    assert len(server.list_fetches("langlinks.sql.gz")) <= 1


def test_three_connections_at_most(server):
    ports = set()
    three_at_once = threading.Barrier(3, timeout=20)

    def wait_for_others(handler, body):
        three_at_once.wait()
        record_port(handler, body)

    def record_port(handler, body):
        ports.add(handler.client_address[1])
        handler.serve(body)

    server.faults[".gz"] = [wait_for_others] * 3
    server.faults[".bz2"] = [record_port] * 2
    assert read_contents(download("de")) == CLASSIC
    assert len(ports) == 3


def test_user_agent_names_the_tool_and_the_contact(server, monkeypatch):
    monkeypatch.setenv("WIKISENSE_CONTACT", "nlp@example.org")
    download("de")
    (agent,) = {request.headers["User-Agent"] for request in server.requests}
    assert agent.startswith("wikisense/")
    assert " (nlp@example.org) " in agent


def test_redirects_stay_on_the_mirror(server):
    server.files["/moved"] = CLASSIC[FIRST_PART]
    with WikimediaServer() as other:
        server.faults[FIRST_PART] = [
            reject(302, {"Location": f"{other.url}/moved"}),
            reject(302, {"Location": "/moved"}),
        ]
        with pytest.raises(WikisenseError, match="redirects to another server"):
            download("de")
        assert not other.requests
    assert read_contents(download("de")) == CLASSIC
    assert len(server.list_fetches("/moved")) == 1


def test_server_that_never_responds_fails_after_three_attempts(server):
    def disconnect(handler, body):
        handler.close_connection = True

    server.faults["/"] = [disconnect] * ATTEMPTS
    with pytest.raises(WikisenseError, match="Check the network"):
        download("de")
    assert len(server.requests) == 3


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_full_disk_during_transfer(part):
    part.parent.mkdir(parents=True)
    part.symlink_to("/dev/full")
    with pytest.raises(WikisenseError, match="No space left"):
        download("de")
    part.unlink()
    assert read_contents(download("de")) == CLASSIC
