"""Every page in a browser, on the miniature wikis."""

import queue
import re
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from wikisense.training.evaluate import evaluate
from wikisense.training.experiments.run import experiment
from wikisense.training.train import train


@pytest.fixture(scope="module")
def built(make_database, mini_template):
    db = make_database(mini_template)
    evaluate("en", systems="mfs,linear", jobs=1, db=db)
    train("en", jobs=1, db=db)
    experiment("learning-curve", "en", systems="linear", words="black box", jobs=1, db=db)
    return db


@pytest.fixture(scope="module")
def values(built):
    def read(query):
        with built.connect() as connection:
            return connection.execute(query).fetchall()

    return read


@pytest.fixture(scope="module")
def _tab(start, built):
    return start(built)


@pytest.fixture
def tab(_tab):
    yield _tab
    assert [url for url in _tab.requests if not url.startswith(_tab.address)] == []


def test_the_overview_leads_to_a_word(tab, values):
    tab.open("", "The most ambiguous words")
    assert {row[0]: int(row[3]) for row in tab.read_table("Ambiguous words")} == dict(
        values("select lang, count(*) from senses.words group by lang")
    )
    tab.choose("Wiki", "de", "feder")
    [(kept,)] = values("select count(*) from senses.inventory where lang = 'de'")
    assert tab.read_table("Outcome")[-1][:2] == ["Kept", str(kept)]
    tab.main.get_by_role("link", name="feder").click()
    tab.wait_for("feder: ")


def test_a_word_shows_glosses_examples_counterparts_and_what_was_dropped(tab, values):
    tab.open("words?lang=en&word=bank", "bank: ")
    tab.choose("Word", "Bars", "bar: ")
    senses = values(
        "select sense, left(gloss, 50), url from senses.inventory"
        " where lang = 'en' and word = 'bar' order by example_count desc, sense"
    )
    for card, (sense, gloss, url) in zip(tab.main.locator(".card").all(), senses, strict=True):
        assert card.get_by_role("link", name=sense).get_attribute("href") == url
        assert gloss in card.inner_text()
        assert [mark.lower()[:3] for mark in card.locator("mark").all_inner_texts()] == ["bar"] * 3
    assert tab.main.get_by_text("de Takt (Musik)").count() == 1
    assert any(
        cell.startswith("Bar, Montenegro\nnot a common noun")
        for cell, _ in tab.read_table("and why")
    )
    tab.choose("Word", "bankk", "Did you mean 'bank'?")


def test_systems_are_ranked_and_compared_down_to_a_sentence(tab, values):
    tab.open("systems", "Two systems, word by word")
    ranked = values(
        "select system, macro_accuracy from reports.accuracy where word_count = 5 order by 2 desc"
    )
    assert [(row[1], row[2].split()[0]) for row in tab.read_table("Rank")] == [
        (system, f"{accuracy:.1%}") for system, accuracy in ranked
    ]
    assert tab.main.locator(".mark-symbol path").count() == 2 + 5  # The systems, then the words.
    wins = [row[0] for row in tab.read_table("Biggest wins")]
    tab.choose("System", "mfs", re.compile(r"-[\d.]+ points"))
    assert [row[0] for row in tab.read_table("Biggest losses")] == wins

    tab.main.get_by_role("link", name="bank", exact=True).click()
    tab.wait_for("Misclassified sentences")
    wrong = values(
        "select sense, predicted_sense from reports.mistakes join reports.runs using (run_id)"
        " where system = 'mfs' and word = 'bank'"
    )
    rendered = tab.read_table("Right sense")
    assert sorted((row[1], row[2]) for row in rendered) == sorted(wrong) != []
    assert all("bank" in row[0].lower() for row in rendered)


def test_a_curve_is_drawn_beside_its_figures(tab, values):
    tab.navigate_to("Curves", "Learning curve")
    points = values("select x, macro_accuracy from reports.curves order by x")
    assert len(points) == 10
    assert tab.read_table("linear") == [[f"{x:g}", f"{accuracy:.1%}"] for x, accuracy in points]
    assert tab.main.locator(".mark-line path").count() == 1


def test_a_sentence_is_disambiguated(tab):
    tab.navigate_to("Try a sentence", "Disambiguate")
    sentence = "She opened a savings account at the bank and asked for a <b>loan</b>. **[x](y)**"
    tab.submit(sentence, "Evidence")
    [[word, sense, _, evidence]] = tab.read_table("Evidence")
    assert (word, sense.splitlines()[0]) == ("bank", "Bank")
    assert {"savings", "account", "loan"} & set(evidence.split(", "))
    assert tab.main.locator(".typed").inner_text() == sentence
    tab.submit("Nothing here.", "none of the words")


def test_it_reads_as_the_role(tab, built, values):
    with built.connect() as blocker:
        blocker.execute("lock ml.experiments")
        tab.page.goto(tab.address)
        waiting = "select usename from pg_stat_activity where wait_event_type = 'Lock'"
        while not (users := values(waiting)):
            tab.page.wait_for_timeout(50)
        assert set(users) == {(f"{blocker.info.dbname}_reader",)}
    tab.wait_for("Loaded wikis")


def test_it_accepts_only_same_origin_requests_on_loopback(tab):
    port = urlsplit(tab.address).port
    listening = [
        connection.laddr.ip
        for child in psutil.Process().children()
        for connection in child.net_connections()
        if connection.status == psutil.CONN_LISTEN and connection.laddr.port == port
    ]
    assert listening == ["127.0.0.1"]
    with httpx.Client(base_url=tab.address, trust_env=False) as client:
        client.get(tab.login_url)
        assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
        assert client.get("/", headers={"host": f"localhost:{port}"}).status_code == 200
        assert client.get("/", headers={"host": "wiki.example"}).status_code == 403
        assert client.get("/", headers={"origin": "http://127.0.0.1:1"}).status_code == 403


def test_pages_and_the_websocket_need_the_token(tab):
    from websockets.exceptions import InvalidStatus
    from websockets.sync.client import connect

    socket_url = tab.address.replace("http", "ws") + "/_stcore/stream"
    with httpx.Client(base_url=tab.address, trust_env=False) as client:
        for path in ("/", "/words", "/?token=", "/?token=é", f"/?token={'a' * 43}"):
            assert client.get(path).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            connect(socket_url, proxy=None)
        token = urlsplit(tab.login_url).query
        response = client.get(f"/words?word=bar&{token}", follow_redirects=True)
        assert (response.status_code, response.url) == (200, f"{tab.address}/words?word=bar")
        assert "HttpOnly" in response.history[0].headers["set-cookie"]


def test_the_browser_is_opened_without_the_token_on_its_command_line(
    browser, tab, tmp_path, monkeypatch
):
    from wikisense.dashboard import serve

    urls = queue.Queue()
    monkeypatch.setattr(serve.webbrowser, "open", urls.put)
    serve._open_browser(tab.login_url, tmp_path)
    url = urls.get(timeout=30)
    assert "token=" not in url
    with browser.new_page() as page:
        page.goto(url, wait_until="commit")
        page.get_by_text("Loaded wikis").wait_for(timeout=60_000)
