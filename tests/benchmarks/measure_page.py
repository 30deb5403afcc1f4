"""Measures the web page's size, and the time from navigation to its first frame in headless Chromium."""
import contextlib
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "web"))
from chromium import PAGE, Chromium

ROUNDS = 7


def first_frame_ms(page=PAGE):
    # A new profile each time, so that nothing is cached.
    with contextlib.closing(Chromium()) as browser:
        # The browser is still starting for a while after it first answers.
        time.sleep(2)
        browser.open(page.as_uri())
        return browser.run("return performance.getEntriesByName('first-frame')[0].startTime")


if __name__ == "__main__":
    times = [first_frame_ms() for _ in range(ROUNDS)]
    print(f"page: {PAGE.stat().st_size / 1e6:.2f} MB (target 4)")
    print(f"page's first frame: {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms (target 1000)")
    with_python = PAGE.with_name("hitbox-python.html")
    times = [first_frame_ms(with_python) for _ in range(ROUNDS)]
    print(f"page with Python: {with_python.stat().st_size / 1e6:.2f} MB, first frame {statistics.median(times):.0f} ms, "
          f"slowest {max(times):.0f} ms (target 1000)")
