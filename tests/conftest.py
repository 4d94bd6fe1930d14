"""What holds for every test."""

import asyncio

import pytest
from hypothesis import settings

# The same examples on every run, and no time limit for a busy machine to trip over.
settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_event_loop(request):
    """Playwright leaves its event loop marked as running, and `asyncio.run` in a later test would refuse."""
    running = asyncio._get_running_loop()
    if running and "tests/browser/" not in request.node.nodeid:
        asyncio._set_running_loop(None)
        yield
        asyncio._set_running_loop(running)
    else:
        yield
