import pytest


@pytest.fixture(scope="session", autouse=True)
def no_user_state(tmp_path_factory):
    """The tests never read or write the user's own cache, data or settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRIAGE_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("TRIAGE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        access = "TOKEN", "READ_TOKEN", "RATE_LIMIT", "PROXIES", "ALLOWED_HOSTS", "SERVER"
        for name in ("TRIAGE_KB", "TRIAGE_DATABASE_URL", *(f"TRIAGE_{name}" for name in access)):
            patch.delenv(name, raising=False)
        yield
    from triage.team.library import close_stores

    close_stores()


@pytest.fixture(scope="session")
def engine(no_user_state):
    from triage.answer.engine import default_engine

    return default_engine()
