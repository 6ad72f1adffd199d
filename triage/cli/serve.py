"""`triage serve`: the page and the REST interface."""

from contextlib import suppress
from dataclasses import replace

import click

from triage.cli.language import preferred_language
from triage.errors import TriageError
from triage.messages import say

# waitress takes a whole body before the application sees it, and refuses in plain text. Below this multiple of the
# limit, the refusal is the application's, with its explanation.
_BODIES_TAKEN = 4


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 takes a free port.")
@click.option("--max-mb", type=click.IntRange(1), help="The largest paste, decompressed.  [default: 50]")
def command(host: str, port: int, max_mb: int | None) -> None:
    """Serve the web page and the REST interface.

    \b
    triage serve --port 8080
    """
    import logging

    from waitress import create_server

    from triage.answer.engine import default_engine
    from triage.web import create_app
    from triage.web.settings import Settings, request_limit

    settings = Settings.from_environment()
    if max_mb:
        settings = replace(settings, max_mb=max_mb)
    app = create_app(settings)
    default_engine()  # so that the first visitor does not wait for the index
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns whenever a request waits for a thread
    try:
        server = create_server(
            app,
            host=host,
            port=port,
            ident="triage",
            max_request_body_size=_BODIES_TAKEN * request_limit(settings),
            # The guards read both: where the service listens, and whether a proxy stands in front.
            server_name=host,
            clear_untrusted_proxy_headers=False,
        )
    except (OSError, ValueError) as error:
        raise TriageError("cannot-listen", host=host, port=port, reason=getattr(error, "strerror", error)) from None
    # A name with several addresses gives a server with several sockets.
    _, port = server.effective_listen[0] if hasattr(server, "effective_listen") else (host, server.effective_port)
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    click.echo(say("serve.listening", preferred_language(), address=address))
    with suppress(KeyboardInterrupt):
        server.run()
