"""The scenario host, on the private functions of a token that Aztec's makers compiled."""

import json
import shutil

import pytest

from support.aztec import call, messages, tool
from support.projects import write
from support.toolchains import aztec_artifacts

ACCOUNTS = ["alice", "bob", "carol"]
SETUP = [{"from": "alice", "deploy": "constructor", "args": [100, "alice"]}]
PAY = call("alice", "transfer", "$amount", "alice", "bob")


def balance(reader, owner, amount):
    return call(reader, "get_balance", owner, returns=amount)


CASES = {
    "notes-are-spent-and-delivered": (
        {
            "steps": [
                call("alice", "transfer", 30, "alice", "bob"),
                call("bob", "transfer", 10, "bob", "carol"),
                *(balance(name, name, amount) for name, amount in zip(ACCOUNTS, (70, 20, 10), strict=True)),
            ]
        },
        None,
    ),
    "a-wallet-has-only-its-own-notes": ({"steps": [balance("bob", "alice", 0)]}, None),
    "a-wrong-result-fails": ({"steps": [balance("alice", "alice", 99)]}, "it returned 100, not 99"),
    "a-revert-says-why": (
        {"steps": [call("alice", "transfer", 101, "alice", "bob")]},
        "step 1 (transfer): it reverted: Balance too low",
    ),
    "an-expected-revert-must-happen": (
        {"steps": [call("alice", "get_balance", "alice", reverts=True)]},
        "it succeeded, and should have reverted",
    ),
    "a-missing-function-is-no-revert": ({"steps": [call("bob", "burn", reverts=True)]}, "no such function"),
    "wrong-arguments-are-no-revert": (
        {"steps": [call("bob", "mint", str(2**128), "bob", reverts=True)]},
        "the arguments do not fit mint(u128,(Field))",
    ),
    "an-unknown-account-is-named": ({"steps": [balance("dave", "bob", 0)]}, 'there is no account "dave"'),
    "a-missing-event-fails": (
        {"steps": [call("alice", "mint", 1, "bob", events={"bob": [1]})]},
        "bob got no event",
    ),
    "an-outsider-sees-no-amount": (
        {"secrets": {"amount": [30, 45]}, "observers": ["carol"], "steps": [PAY]},
        None,
    ),
    "the-recipient-sees-the-amount": (
        {"secrets": {"amount": [30, 45]}, "observers": ["bob"], "steps": [PAY]},
        "bob's message 1, field 3 is 30 with one set of secrets and 45 with the other",
    ),
    "the-lack-of-change-shows": ({"secrets": {"amount": [30, 100]}, "steps": [PAY]}, "the number of"),
}


@pytest.fixture(scope="module")
def token(tmp_path_factory):
    folder = tmp_path_factory.mktemp("token")
    write(
        folder, {"Nargo.toml": '[package]\nname = "a"\ntype = "contract"\n', "src/main.nr": "contract A {}"}
    )
    assert tool("compile", folder=folder).returncode == 0
    shutil.copy(
        aztec_artifacts() / "private_token_contract-PrivateToken.json", folder / "build/contract.json"
    )
    return folder


def test_scenarios_pass_and_fail_for_their_own_reasons(token):
    got = messages(token, ACCOUNTS, SETUP, {name: scenario for name, (scenario, _) in CASES.items()})
    for name, (_, message) in CASES.items():
        assert message in got[name] if message else got[name] is None, (name, got[name])


def test_a_bad_file_fails_with_its_fault_named(token):
    def with_step(**step):
        return json.dumps({"accounts": [], "setup": [], "scenarios": {"s": {"steps": [step]}}})

    files = {
        "{": "cannot be read as JSON",
        "[]": "should be an object",
        '{"accounts": []}': '"setup" should be a list of steps',
        with_step(**call("a", "f", revert=True)): 's: step 1: unknown key "revert"',
        with_step(**call("a", "f", -1)): '"args" should be a list of whole numbers',
        with_step(**call("a", "get_balance", 1)): "the contract is not deployed",
    }
    write(token, {f"bad/{index}.json": text for index, text in enumerate(files)})
    done = tool("scenarios", "bad", folder=token)
    for line, fault in zip(done.stdout.splitlines(), files.values(), strict=True):
        assert fault in json.loads(line)["message"]
    assert done.returncode == 1
