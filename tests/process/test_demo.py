"""What `make run` does without a token."""

import re
import signal
import sys

import aiohttp

from tests.process.stand_in import until


async def test_without_a_token_the_demo_is_served_and_no_real_data_is_touched(host):
    process = await host.launch("run", "--or-demo", DISCORD_TOKEN="", BROWSER=f"{sys.executable} -c pass %s")
    await until(lambda: "Ctrl-C" in host.log or process.returncode is not None)
    assert host.log.startswith("DISCORD_TOKEN is not set")
    url = re.search(r"http://127\.0\.0\.1:\d+/\S+", host.log)[0]
    async with aiohttp.ClientSession() as session, session.get(url) as page:
        assert (page.status, page.content_type) == (200, "text/html")

    port = url.split(":")[2].partition("/")[0]
    code, output = await host.command("demo", "--no-browser", "--port", port)
    assert (code, output) == (2, f"Port {port} cannot be used. Choose another with --port.\n")

    assert await host.stop(signal.SIGINT) == 0
    assert "Traceback" not in host.log
    assert not host.data.exists()
