"""Agents that are shell scripts."""

import pytest

from stumble.core.errors import BadInput
from stumble.core.trial import Stop
from stumble.grading.project import resolve_project_toolchain
from stumble.solvers.agents import AgentFailed, agent_submission, load_agent, resolve_agent, run_agent
from support.projects import RIGHT, project, write

KEY = "sk-dummy-agent-0123456789"
MANIFEST = 'name = "mine"\ncommand = ["./agent", "{prompt}"]\nenv = ["MY_AGENT_KEY"]\n'


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    return project(tmp_path_factory.mktemp("task"), files={"_tools/bin/build": "#!/bin/sh\necho built"})


@pytest.fixture
def run(tmp_path, task, sandbox, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MY_AGENT_KEY", KEY)

    def run(script, manifest="", **options):
        write(tmp_path / "agent", {"mine.toml": MANIFEST + manifest, "agent": f"#!/bin/sh\n{script}"})
        (tmp_path / "agent/agent").chmod(0o755)
        options = {"prompt": "Mend it.", "docs": None, "timeout": 60, "web": True, **options}
        return run_agent(
            resolve_agent(load_agent("agent/mine.toml"), sandbox),
            files=task.start,
            toolchain=resolve_project_toolchain(task, sandbox),
            sandbox=sandbox,
            graded=task.is_graded,
            **options,
        )

    return run


def test_what_an_agent_changes_is_its_submission(run, task):
    result = run("sed -i 's/+/*/' src/double.sh; echo Done")
    assert agent_submission(result, task) == task.reference_code
    assert (result.reply.text, result.reply.usage.cost_usd) == ("Done\n", None)
    assert result.reply.artifacts["diff"].endswith(f"+{RIGHT}")


def test_an_agent_gets_the_prompt_the_docs_the_tools_and_one_commit(run):
    prompt = "$(touch x) {model} 'it'"
    script = 'echo "$1"; cat DOCUMENTATION.md; build; git log --format=%s; git status --short; ls -A ~'
    result = run(script, prompt=prompt, docs="The docs.\n")
    pointer = "The documentation to work from is in `DOCUMENTATION.md`."
    assert result.reply.text == f"{prompt}\n\n{pointer}\nThe docs.\nbuilt\nStart\n"
    assert result.files == {}


def test_an_agent_gets_only_its_own_key_and_that_is_scrubbed(run, monkeypatch):
    monkeypatch.setenv("OTHER_KEY", "other")
    result = run('env | grep _KEY= | tee src/key "src/$MY_AGENT_KEY"; env >&2')
    assert result.files["src/key"] == "MY_AGENT_KEY=[redacted]\n"
    assert KEY not in repr(result)


def test_a_shared_login_is_a_copy_and_its_tokens_are_scrubbed(run, tmp_path, monkeypatch):
    login = '{"token": "dummy-token-0123456789abcdef"}'
    monkeypatch.setenv("HOME", str(write(tmp_path / "home", {".mine/auth.json": login, ".mine/other": ""})))
    script = "ls ~/.mine; cat ~/.mine/auth.json; echo renewed-token-9876543210fedcba | tee ~/.mine/auth.json"
    result = run(script, 'share = ["~/.mine/auth.json"]\nlogin = ["UNSET_KEY"]')
    assert result.reply.text == 'auth.json\n{"token": "[redacted]"}[redacted]\n'
    assert (tmp_path / "home/.mine/auth.json").read_text() == login


def test_links_binaries_and_builds_are_not_submitted(run):
    script = """rm README.md; ln -sf /etc/passwd src/double.sh; mkfifo src/pipe; printf '\\0' > src/a.o
        mkdir src/node_modules src/venv; touch src/node_modules/x src/venv/pyvenv.cfg src/empty
        ln -s / src/root"""
    assert run(script).files == {"README.md": None, "src/double.sh": None, "src/empty": ""}


def test_at_the_time_limit_what_is_there_is_given(run):
    result = run("echo half > src/new; sleep 600", timeout=3)
    assert (result.files, result.reply.artifacts["stopped"]) == ({"src/new": "half\n"}, "at its time limit")


@pytest.mark.parametrize(
    "script",
    [
        "echo 'Invalid API key. Please log in.'",
        "echo half > src/new; echo 'Error: 429 Too Many Requests' >&2; exit 1",
        "echo 'rate limit exceeded' ; exit 1",
        "exit 7",
    ],
)
def test_a_failed_login_a_rate_limit_or_a_crash_is_never_scored(run, script):
    with pytest.raises(AgentFailed) as caught:
        run(script)
    assert "transcript" in caught.value.reply.artifacts


@pytest.mark.parametrize(
    "ending", ["echo 'I handled HTTP 429 and the rate limit.'", "echo 'I give up.'; exit 1"]
)
def test_work_is_graded_whatever_the_agent_says_of_it(run, ending):
    assert run(f"echo x > src/new; {ending}").files == {"src/new": "x\n"}


def test_web_off_reaches_the_arguments_and_the_settings(run):
    manifest = 'web_off = ["--no-web"]\nhome.".minerc" = "web={{ web }}"'
    said = [run('echo "$2"; cat ~/.minerc', manifest, web=web).reply.text for web in (True, False)]
    assert said == ["\nweb=True", "--no-web\nweb=False"]


def test_usage_is_read_by_the_manifests_queries(run):
    manifest = """[transcript]
        input_tokens = "sum([].in)"
        output_tokens = "[-1].out"
        cost_usd = "[-1].cost"
        refused = "[-1].refused"
    """
    reply = run(
        """echo '{"in": 5}'; echo noise; echo '{"in": 6, "out": "?", "cost": 0.5, "refused": true}'""",
        manifest,
    ).reply
    assert (reply.usage.input_tokens, reply.usage.output_tokens, reply.usage.cost_usd) == (11, None, 0.5)
    assert reply.stop is Stop.REFUSED


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ('version = ["no-such-agent"]\ninstall = "npm i it"', "not on PATH; install it with: npm i it"),
        ('login = ["UNSET_KEY"]', "there is no key; set UNSET_KEY"),
        ('share = ["~/.no-such-agent/auth.json"]', "log in with the agent's CLI first"),
        ('readable = ["lost"]', "readable: there is no lost"),
    ],
)
def test_what_an_agent_lacks_is_said_before_it_runs(run, manifest, message):
    with pytest.raises(BadInput, match=message):
        run("true", manifest)
