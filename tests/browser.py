"""A real Chromium, for the tests of the pages."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

# Only a hang should time out, however busy the machine is.
PATIENCE_MS = 180_000
SCRIPT = "\"'></title></pre></svg></textarea><script>window.ran=1</script><img src=x onerror=window.ran=1>"


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("the browser tests need `chromium` on the PATH (Debian: apt install chromium)")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
