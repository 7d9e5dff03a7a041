import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.doubling import RIGHT, fence, run_args, write_replies, write_suite
from support.model_server import ModelServer

LANGUAGE = ("--language", "documented.toml")


@pytest.fixture
def site(stumble, own_cache):
    """A language whose docs are on a loopback server."""
    state = SimpleNamespace(status=200, text="First docs.", fetches=0)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.fetches += 1
            self.send_response(state.status)
            self.end_headers()
            self.wfile.write(state.text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/SKILL.md"
        Path("documented.toml").write_text(f'name = "documented"\nextends = "python"\n[docs]\nurl = "{url}"')
        write_suite()
        yield state
        server.shutdown()


def test_docs_are_fetched_for_each_new_run_and_kept_for_a_resumed_one(stumble, site):
    with ModelServer(lambda request: fence(RIGHT)) as server:
        stumble(*run_args(server, *LANGUAGE))
        site.text = "Second docs."
        stumble(*run_args(server, *LANGUAGE, "--samples", 2))
        stumble(*run_args(server, *LANGUAGE, run_id="new"))
    assert ["First docs." in request.text for request in server.requests] == [True, True, False]
    assert "Second docs." in server.requests[2].text and site.fetches == 2


@pytest.mark.parametrize(("status", "text"), [(503, "Down."), (200, ""), (200, "<!DOCTYPE html>Log in")])
def test_unreachable_docs_fall_back_to_the_last_copy_and_say_so(stumble, site, status, text):
    stumble("prompts", "--suite", "suite", *LANGUAGE)
    site.status, site.text = status, text
    result = stumble("prompts", "--suite", "suite", *LANGUAGE)
    assert "First docs." in result.rows[0]["prompt"] and "using the last copy" in result.err


def test_with_no_copy_a_model_is_never_run_without_its_docs(stumble, site):
    site.status = 404
    with ModelServer(lambda request: fence(RIGHT)) as server:
        assert "--context" in stumble(*run_args(server, *LANGUAGE), expect=2).err
    assert not server.requests


def test_references_and_replies_need_no_docs(stumble, site):
    replies = ("--replies", write_replies(fence(RIGHT)))
    stumble("run", "--suite", "suite", *LANGUAGE, "--model", "reference", *replies, "--run-id", "r")
    assert stumble.outcomes() == ["solved", "solved"] and site.fetches == 0


def test_a_folder_gives_its_docs_and_examples_in_order(stumble):
    Path("docs/.git").mkdir(parents=True)
    files = {"b.md": "Bee.", "a.py": "# Ay.", "logo.png": "Picture.", ".git/notes.md": "Hidden."}
    for name, text in files.items():
        Path("docs", name).write_text(text)
    (row,) = stumble("prompts", "--suite", write_suite(), "--context", "docs").rows
    assert row["prompt"].index("Ay.") < row["prompt"].index("Bee.")
    assert "Picture." not in row["prompt"] and "Hidden." not in row["prompt"]


def test_empty_docs_are_refused(stumble):
    Path("docs.md").write_text("\n")
    assert "--context none" in stumble("prompts", "--context", "docs.md", expect=2).err
