"""From a loopback model's replies, through the real Vera toolchain, to the fix and the proof of it."""

from support.model_server import ModelServer

PROGRAM = """```vera
public fn main(@Unit -> @Unit)
  requires(true) ensures(true) effects(<IO>)
{
  %s
}
```"""
REAL = 'IO.print("\\(array_length([7, 8]))")'


def reply(request):
    if "Never write" in request.text:
        return PROGRAM % REAL
    return PROGRAM % ("while true { () }" if request.attempt == 1 else REAL.replace("array_", ""))


def test_a_run_says_what_to_fix_and_a_comparison_shows_it_gone(cli, tmp_path):
    (tmp_path / "suite").mkdir()
    (tmp_path / "suite" / "two.toml").write_text(
        'title = "Two"\ndescription = "Print 2."\n[[cases]]\nstdout = "2"'
    )
    docs = {"before": "Arrays have `array_length`.", "after": "Never write `length`; use `array_length`."}
    with ModelServer(reply) as server:
        for run, text in docs.items():
            (tmp_path / f"{run}.md").write_text(text)
            grid = ["--suite", tmp_path / "suite", "--language", "vera", "--context", tmp_path / f"{run}.md"]
            model = ["--model", "openai-compatible/fake", "--base-url", server.url]
            cli.text("run", *grid, *model, "--attempts", 2, "--run-id", run)

    fixes = {(fix["kind"], fix["subject"]): fix for fix in cli.json("fixes", "before")["fixes"]}
    assert fixes["invented_name", "length"]["nearest"] == "array_length"
    assert fixes["invented_syntax", "while"]["fix_rate"] == 1
    assert fixes["diagnostic", "E200"]["explained"] is True
    assert cli.json("report", "after")["groups"][0]["verify_at_1"] == 1

    comparison = cli.json("compare", "before", "after")
    assert comparison["groups"][0]["delta"] == 1
    assert {"length", "while"} <= {fix["subject"] for fix in comparison["fixes_gone"]}

    cli.text("export", "after", "--bundle", "baseline.stumble")
    cli.text("import", "baseline.stumble", "--run-id", "baseline")
    cli.text("compare", "baseline", "before", "--fail-on-regression", "--output", "summary.md")
    assert "worse: suite/two (100% to 0%)" in (tmp_path / "summary.md").read_text()
