"""One Chromium for all the tests that open a page."""

import shutil

import pytest

# The address bar's pop-ups cost every window most of a second. This list replaces Playwright's, so it repeats most.
UNUSED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding", "AimEnabled"),
    *("HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
]


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on PATH")
    playwright.expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=path, args=["--disable-gpu", f"--disable-features={','.join(UNUSED)}"]
        )


@pytest.fixture
def visit(browser):
    """Opens a server's page. Afterwards, no script may have failed and nothing may have come from elsewhere."""
    faults, contexts = [], []

    def open_page(client, path="", **options):
        contexts.append(browser.new_context(**{"locale": "ru-RU", **options}))
        page, own = contexts[-1].new_page(), str(client.base_url).rstrip("/")
        note_faults(page, own, faults)
        page.goto(own + path)
        return settled(page)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def note_faults(page, own, faults):
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))


def settled(page):
    page.wait_for_selector("body[aria-busy=false]")
    return page
