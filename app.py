"""The WSGI entry point, for `flask run` and `gunicorn app:app`."""

from triage.web import create_app

app = create_app()
