"""Who may talk to the page: whoever has the printed address, on this machine, from the page itself."""

import secrets

from flask import Flask, Response, abort, request

_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def guard(app: Flask, port: int, token: str) -> None:
    """The token goes with every request, and never in a cookie, which the other servers on this machine would get."""
    hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}

    @app.before_request
    def admit() -> None:
        # Another host is a web site that has pointed its own name at this machine.
        host = request.headers.get("Host")
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "This page answers only to itself.")
        given = (request.view_args or {}).pop("token", None) or request.args.get("token", "")
        if not secrets.compare_digest(given.encode("utf-8", "replace"), token.encode("ascii")):
            abort(403, "Open the whole address that `grade-kit review` printed.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.url_defaults
    def add_token(endpoint: str, values: dict[str, object]) -> None:
        values["token"] = token
