"""The form and the chat."""

from flask import Blueprint, render_template

routes = Blueprint("page", __name__)


@routes.get("/")
def start() -> str:
    return render_template("base.html")
