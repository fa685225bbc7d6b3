import pytest


# Not for the session: Playwright runs an event loop, beside which asyncio.run fails.
@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("streamlit", reason="needs the extra 'dashboard'")
    pytest.importorskip("playwright", reason="needs the extra 'dev'")
    from tests.browser import CHROMIUM, launch_chromium

    if not CHROMIUM:
        pytest.skip("needs Chromium or Chrome on PATH")
    with launch_chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def start(browser, tmp_path_factory):
    """Return a function that runs the dashboard on a database, and gives a tab that shows it."""
    from contextlib import ExitStack

    from tests.browser import Tab, run_dashboard

    with ExitStack() as running:

        def start(db):
            home = tmp_path_factory.mktemp("home")
            variables = {"WIKISENSE_DATABASE_URL": db.url, "WIKISENSE_HOME": str(home)}
            # The user's own settings for Streamlit must not open it up.
            variables |= {"STREAMLIT_BROWSER_GATHER_USAGE_STATS": "true"}
            tab = Tab(browser, running.enter_context(run_dashboard(variables)))
            running.callback(tab.page.close)
            return tab

        yield start
