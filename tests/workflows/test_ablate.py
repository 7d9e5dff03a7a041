from pathlib import Path

import pytest

from support.doubling import RIGHT, WRONG, fence, write_suite
from support.file_server import served
from support.model_server import Failure, ModelServer

NEEDED = "## Doubling\n\nTo double is not to square.\n\n```python\n# not a heading\n```\n\n"
DOCS = f"## History\n\nIt is old.\n\n{NEEDED}## Thanks\n\nTo all.\n"


def reads_the_docs(request):
    return fence(RIGHT if "not to square" in request.text else WRONG)


@pytest.fixture
def server(stumble):
    write_suite(tasks=6, cases=[(3, 6)])
    Path("docs.md").write_text(DOCS)
    with ModelServer(reads_the_docs) as running:
        yield running


def ablate(server, *extra):
    model = ("--model", "openai-compatible/fake", "--base-url", server.url)
    return ("ablate", "--suite", "suite", "--context", "docs.md", *model, "--attempts", 1, *extra)


def test_the_section_that_success_depends_on_is_found_and_kept(stumble, server):
    chosen = stumble(*ablate(server, "--dry-run", "--format", "json")).json
    assert [phase["missing"] for phase in chosen["phases"]] == [6 * 20, 6 * (8 + 4)]
    command = ablate(server, "--samples", 1, "--output", "small.md", "--price", "1,1")
    plan = stumble(*command, "--dry-run", "--format", "json").json
    assert not server.requests and not Path(".stumble").exists()

    result = stumble(*command, "--format", "json").json
    found = [(s["title"], s["line"], s["effect"], s["finding"]) for s in result["sections"]]
    assert found == [
        ("History", 1, 0, "too little data"),
        ("Doubling", 5, 1, "helps"),
        ("Thanks", 13, 0, "too little data"),
    ]
    assert [s["significant"] for s in result["sections"]] == [s["ci95"][0] > 0 for s in result["sections"]]
    assert Path("small.md").read_text() == NEEDED.removesuffix("\n")
    assert result["smallest"]["tokens_saved"] == sum(s["tokens"] for s in result["sections"][::2])

    asked = len(server.requests)
    assert asked == len(stumble.trials(result["run_id"])) <= plan["missing"]
    assert result["cost_usd"] == pytest.approx(asked * 120e-6)
    assert "helps" in stumble(*command).out
    assert stumble(*command, "--dry-run", "--format", "json").json["missing"] == 0
    assert len(server.requests) == asked


def test_a_section_that_misleads_is_found_and_left_out(stumble, server):
    server.script = lambda request: fence(WRONG if "It is old" in request.text else RIGHT)
    result = stumble(*ablate(server, "--samples", 1, "--output", "small.md", "--format", "json")).json
    assert [(s["effect"], s["finding"]) for s in result["sections"] if s["significant"]] == [(-1, "misleads")]
    assert "It is old" not in Path("small.md").read_text()
    assert result["cost_usd"] is None


def test_one_budget_covers_every_phase_and_a_larger_one_goes_on(stumble, server):
    command = ablate(server, "--samples", 1, "--price", "0,1000", "--max-tokens", 20, "--format", "json")
    stopped = stumble(*command, "--budget", 0.81, expect=3)
    assert len(server.requests) == 40
    assert "retest" in stopped.err and "budget" in stopped.err
    assert [s["effect"] for s in stopped.json["sections"]] == [None] * 3
    assert stumble(*command, "--budget", 2).json["sections"][1]["significant"]
    assert len(server.requests) == 30 + 12 + 6


def test_a_failed_request_is_not_a_failed_task(stumble, server):
    server.script = lambda request: Failure(500) if request.number == 1 else fence(RIGHT)
    command = ablate(server, "--samples", 1, "--retries", 0, "--task", "t0,t1", "--format", "json")
    assert stumble(*command, expect=3).json["missing"] == 1
    result = stumble(*command).json
    assert {s["effect"] for s in result["sections"]} == {0}
    assert "no effect can be significant" in result["warnings"][0]


def test_changed_docs_are_never_mixed_with_the_old(stumble, server):
    command = ablate(server, "--samples", 1, "--task", "t0", "--format", "json")
    first = stumble(*command).json["run_id"]
    Path("docs.md").write_text(DOCS + "And more.\n")
    assert "other pins" in stumble(*command, "--run-id", first, expect=2).err
    assert stumble(*command).json["run_id"] != first


def test_docs_from_the_web_stay_as_they_were_when_the_run_began(stumble, server, own_cache):
    with served(".") as url:
        command = ablate(server, "--samples", 1, "--task", "t0", "--format", "json")
        command = [f"{url}/docs.md" if word == "docs.md" else word for word in command]
        first, asked = stumble(*command).json, len(server.requests)
        Path("docs.md").write_text("# Other\n\nDocs.\n")
        assert (stumble(*command).json, len(server.requests)) == (first, asked)
        assert len(stumble(*command, "--run-id", "new", "--dry-run").json["phases"]) == 2


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--output", "docs.md"), "never edited"),
        (("--output", "nowhere/small.md"), "a folder that exists"),
        (("--model", "reference"), "reads no docs"),
        (("--skip-zero-skills",), "no docs to test"),
        (("--language", "python,other.toml"), "one language"),
        (("--depth", 9), "--depth"),
        (("--budget", 1), "price"),
    ],
)
def test_bad_input_is_refused_before_any_request(stumble, server, flags, said):
    Path("other.toml").write_text('name = "other"\nextends = "python"\n')
    assert said in stumble(*ablate(server, *flags), expect=2).err
    assert not server.requests
    assert Path("docs.md").read_text() == DOCS
