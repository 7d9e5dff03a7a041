"""The compile wrapper and the graders, on plain Noir and on the makers' artifacts, without aztec-nr."""

import json
import tomllib

import pytest

from stumble.grading.project.artifacts import artifact_check
from stumble.tasks.loading import load_suite
from support.aztec import SUITE
from support.projects import write
from support.toolchains import aztec_artifacts, node_modules

LIBRARIES = tomllib.loads((SUITE / "suite.toml").read_text())["toolchain"]["needs"]["libraries"]["holds"]
LIBRARY = "github.com/example/sums/v1/lib"

# Plain Noir that speaks to the host as a contract's dispatcher does: it keeps a running total.
CONTRACT = """contract Total {
    #[oracle(aztec_avm_calldataCopy)]
    #[contract_library_method]
    unconstrained fn calldata(start: u32, size: u32) -> [Field; 1] {}
    #[oracle(aztec_avm_address)]
    #[contract_library_method]
    unconstrained fn address() -> Field {}
    #[oracle(aztec_avm_storageRead)]
    #[contract_library_method]
    unconstrained fn read(slot: Field, address: Field) -> Field {}
    #[oracle(aztec_avm_storageWrite)]
    #[contract_library_method]
    unconstrained fn write(slot: Field, value: Field) {}
    #[oracle(aztec_avm_return)]
    #[contract_library_method]
    unconstrained fn give(fields: [Field]) {}

    #[oracle(aztec_avm_transactionFee)]
    #[contract_library_method]
    unconstrained fn fee() -> Field {}

    #['abi_public]
    unconstrained fn add(_amount: u8) {}

    #['abi_public]
    unconstrained fn public_dispatch(_selector: Field) {
        let total = sums::outer::inner::plus(read(1, address()), calldata(1, 1)[0]);
        write(1, if total == 99 { fee() } else { total });
        assert(total != 13, "unlucky");
        give([total].as_vector());
    }
}
"""
SCENARIOS = {
    "accounts": ["alice"],
    "setup": [{"from": "alice", "deploy": "add", "args": [10]}],
    "scenarios": {
        "adds": {"steps": [{"from": "alice", "call": "add", "args": [2], "returns": 12}]},
        "rolls-back": {
            "steps": [
                {"from": "alice", "call": "add", "args": [3], "reverts": True},
                {"from": "alice", "call": "add", "args": [1], "returns": 11},
            ]
        },
        "hides": {
            "secrets": {"amount": [1, 2]},
            "steps": [{"from": "alice", "call": "add", "args": ["$amount"]}],
        },
    },
}
TASK = """
extends = ["aztec"]
category = "debug"
slice = "fix"
failure_modes.MY-SUMS = { owner = "me", description = "Adds badly." }

[[functional]]
runner = "scenarios"
args = ["sums.json"]
expect = ["adds", "rolls-back"]

[[invariants.tests]]
runner = "scenarios"
args = ["sums.json"]
expect = ["hides"]
failure_mode = "MY-SUMS"
"""
TXE_TASK = """
extends = ["aztec"]
category = "debug"
slice = "fix"
compile = false
functional = [{ runner = "txe", args = ["txe"], expect = ["on_the_txe"] }]
"""


@pytest.fixture
def suite(tmp_path, monkeypatch, own_cache):
    """A user's suite that extends ours, with empty folders for Aztec's libraries beside its own."""
    monkeypatch.setenv("STUMBLE_NOIR_MODULES", str(node_modules("noir")))
    monkeypatch.setenv("STUMBLE_NOIR_DEPS", str(tmp_path / "nargo"))
    monkeypatch.delenv("STUMBLE_AZTEC", raising=False)
    libraries = {
        **{f"{folder}/README": "" for folder in LIBRARIES},
        f"{LIBRARY}/Nargo.toml": '[package]\nname = "sums"\ntype = "lib"\n',
        f"{LIBRARY}/src/lib.nr": "pub mod outer;",
        f"{LIBRARY}/src/outer.nr": "pub mod inner;",
        f"{LIBRARY}/src/outer/inner.nr": "pub fn plus(a: Field, b: Field) -> Field { a + b }",
    }
    write(tmp_path / "nargo", libraries)
    dependency = 'sums = { git = "https://github.com/example/sums", tag = "v1", directory = "lib" }'
    files = {
        "task.toml": TASK,
        "brief.md": "Mend src/main.nr.",
        "start/Nargo.toml": f'[package]\nname = "total"\ntype = "contract"\n[dependencies]\n{dependency}\n',
        "start/src/main.nr": "contract Total {}\n",
        "held_out/sums.json": json.dumps(SCENARIOS),
        "held_out/txe/Nargo.toml": "",
    }
    return write(tmp_path / "tasks/total", files).parent


def trial_of(stumble, suite, source, expect=0, run="r"):
    reply = {"task_id": "total", "reply": f"src/main.nr\n```\n{source}```"}
    write(suite.parent, {"replies.jsonl": json.dumps(reply)})
    stumble("run", "--run-id", run, "--suite", suite, "--replies", "replies.jsonl", expect=expect)
    [trial] = stumble.trials(run)
    return trial


def findings(trial):
    return {finding["code"]: finding for finding in trial["findings"]}


def install_cli(tmp_path, monkeypatch, script):
    path = write(tmp_path / "cli/bin", {"aztec": f"#!/bin/sh\n{script}\n"}) / "aztec"
    path.chmod(0o755)
    monkeypatch.setenv("STUMBLE_AZTEC", str(path))


def test_a_contract_is_run_and_observed_unless_the_host_lacks_an_oracle(stumble, suite):
    trial = trial_of(stumble, suite, CONTRACT)
    assert trial["attempts"][0]["stages"] == {"compile": "pass", "functional": "pass", "invariants": "fail"}
    owners = {code: finding["owner"] for code, finding in findings(trial).items()}
    assert owners == {"AP-PUBLIC-ARGUMENT": "docs", "MY-SUMS": "me"}
    assert "public call 1, argument 1 is 1 with one set" in findings(trial)["MY-SUMS"]["evidence"]

    write(suite, {"total/held_out/sums.json": json.dumps(SCENARIOS).replace("[2]", "[89]")})
    trial = trial_of(stumble, suite, CONTRACT, run="with-a-fee")
    assert (trial["outcome"], trial["findings"]) == ("not_applicable", [])
    assert "the host does not model the oracle aztec_avm_transactionFee" in json.dumps(trial)


def test_errors_have_their_lines_and_warnings_are_left_out(stumble, suite):
    source = (
        "// é #[private]\ncontract Total {\n fn f(x: Field) {\n let unused = 1;\n x.push_nullifier(1);\n}}\n"
    )
    trial = trial_of(stumble, suite, source)
    [error] = trial["attempts"][0]["diagnostics"]
    assert (error["line"], error["message"]) == (5, "No method named 'push_nullifier' found for type 'Field'")
    assert findings(trial).keys() == {"BM-COMPILE-FAIL", "BM-SYNTAX-V4", "BM-UNKNOWN-API"}


def test_a_missing_library_is_never_scored(stumble, suite, tmp_path):
    (tmp_path / "nargo/github.com/example").rename(tmp_path / "elsewhere")
    assert trial_of(stumble, suite, CONTRACT, expect=3)["outcome"] == "infra_error"


def test_preflight_says_what_is_missing(stumble, monkeypatch, tmp_path):
    for variable in ("STUMBLE_NOIR_MODULES", "STUMBLE_NOIR_DEPS"):
        monkeypatch.setenv(variable, str(tmp_path))
    result = stumble("preflight", "--suite", "aztec", "--model", "reference", expect=1)
    said = " ".join((result.out + result.err).split())
    assert "@noir-lang/noir_wasm@1.0.0-beta.26" in said
    assert "github.com/AztecProtocol/aztec-nr/v5.2.0" in said


def test_an_agent_has_the_compiler_and_the_host(stumble, suite, tmp_path):
    script = "{ compile --version; scenarios --help; ls $STUMBLE_NOIR_DEPS; } > src/said.nr"
    write(suite, {"total/task.toml": TXE_TASK})
    write(tmp_path, {"agent.toml": f'name = "a"\ncommand = {json.dumps(["sh", "-c", script, "{prompt}"])}\n'})
    stumble("run", "--run-id", "r", "--suite", suite, "--agent", "agent.toml", "--attempts", "1")
    said = json.loads(stumble.trials()[0]["attempts"][0]["code"])["src/said.nr"]
    assert all(text in said for text in ("noir 1.0.0-beta.26", "# Scenarios", "github.com"))


# The Aztec CLI is on no registry, so scripts that print what it prints stand in for it.
def test_the_aztec_cli_judges_the_compile_where_it_is_installed(stumble, suite, tmp_path, monkeypatch):
    output = "error: not so\n  ┌─ src/main.nr:7:2\n\nAborting due to 1 previous error"
    install_cli(tmp_path, monkeypatch, f'test -d "$HOME/nargo/github.com" && echo "{output}"; exit 1')
    [error] = trial_of(stumble, suite, CONTRACT)["attempts"][0]["diagnostics"]
    assert (error["line"], error["message"]) == (7, "not so")


def test_a_broken_aztec_cli_is_never_scored(stumble, suite, tmp_path, monkeypatch):
    install_cli(tmp_path, monkeypatch, "echo bb: not found; exit 127")
    assert trial_of(stumble, suite, CONTRACT, expect=3)["outcome"] == "infra_error"


def test_txe_tests_count_where_the_aztec_cli_is_installed(stumble, suite, tmp_path, monkeypatch):
    write(suite, {"total/task.toml": TXE_TASK})
    events = [{"event": "started"}, {"event": "failed", "stdout": "too few steps"}]
    lines = "\n".join(json.dumps({"type": "test", "name": "on_the_txe", **event}) for event in events)
    install_cli(tmp_path, monkeypatch, f"test -f tests/Nargo.toml && echo '{lines}'")
    trial = trial_of(stumble, suite, CONTRACT)
    assert findings(trial)["TESTS-FAILED"]["evidence"] == "on_the_txe: too few steps"


def artifact_fault(task_id, name, artifact, **changes):
    [task] = [task for task in load_suite("aztec").tasks if task.id.startswith(task_id)]
    [check] = [check for check in task.invariants.artifact if check.name == name]
    outputs = {"build/contract.json": (aztec_artifacts() / artifact).read_text()}
    failure = artifact_check(check.model_copy(update=changes), outputs)
    return failure and json.loads(failure.got)


def test_artifact_checks_read_the_makers_own_artifacts():
    token = "private_token_contract-PrivateToken.json"
    kinds = artifact_fault("T01", "function-kinds", token)
    assert (kinds["constructor"], kinds["mint"]) == (["abi_private", "abi_initializer"], ["abi_private"])
    assert artifact_fault("T01", "no-other-way-in", token) == ["transfer_admin"]
    assert artifact_fault("T06", "storage-is-kept", token) == ["balances", "admin", "total_supply"]
    assert artifact_fault("T01", "function-kinds", token, equals=kinds) is None


def test_there_are_ten_tasks_each_with_two_planted_submissions_and_a_rubric():
    tasks = load_suite("aztec").tasks
    assert [task.id[:3] for task in tasks] == [f"T{number:02}" for number in range(1, 11)]
    assert all(task.reference and len(task.planted) >= 2 and task.quality.points for task in tasks)


@pytest.mark.usefixtures("suite")
def test_the_tasks_that_compile_nothing_validate(stumble):
    tasks = "T08-find-privacy-leak,T10-explain-information-flow"
    assert "Valid." in stumble("validate", "--suite", "aztec", "--task", tasks).out


def test_the_test_writing_task_shows_the_hosts_own_help():
    shown = SUITE / "T09-prove-non-exposure/start/SCENARIOS.md"
    assert shown.read_text() == (SUITE / "_tools/host/help.md").read_text()
