"""The REST interface and the page. They have no judgement of their own, and keep no state of any chat."""

from flask import Flask

from triage.knowledge.locations import shipped
from triage.web import api, browse, errors, guards, headers, language, page, rendering, sign_in, team_api, team_pages
from triage.web.settings import Settings, request_limit

__all__ = ["Settings", "create_app"]


def create_app(settings: Settings | None = None) -> Flask:
    """The service. Without `settings`, they come from the environment."""
    settings = settings or Settings.from_environment()
    templates = shipped("templates")
    app = Flask("triage.web", template_folder=templates, static_folder=templates / "static")
    app.config.update(
        TRIAGE=settings,
        MAX_CONTENT_LENGTH=request_limit(settings),
        MAX_FORM_MEMORY_SIZE=request_limit(settings),
    )
    for part in (errors, headers, language, rendering, guards):
        part.install(app)
    for routes in (api.routes, page.routes, browse.routes, team_api.routes, team_pages.routes, sign_in.routes):
        app.register_blueprint(routes)
    return app
