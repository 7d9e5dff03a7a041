"""Small files of our own writing, in other benchmarks' formats."""

import json
from pathlib import Path


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


SHOUT = {
    "id": "01-shout",
    "title": "Shout",
    "difficulty": "easy",
    "tags": ["text"],
    "prompt": "Print the first argument in capitals.",
    "testCases": [{"name": "short", "args": ["hey"], "expectedStdout": "HEY\n"}],
}
SHOUTS = "import sys\nprint(sys.argv[1].upper())\n"

IS_SMALL = {
    "id": "VB-T1-001",
    "tier": 1,
    "title": "Small",
    "description": "Say in Vera whether the Nat is below ten.",
    "description_neutral": "Say whether the number is below ten.",
    "signature": "public fn is_small(@Nat -> @Bool)",
    "contracts": {"requires": ["true"], "ensures": ["@Bool.result == (@Nat.0 < 10)"], "effects": "pure"},
    "entry_point": "is_small",
    "tags": ["compare"],
    "test_cases": [{"args": [3], "expected": 1}, {"args": [10], "expected": "false"}],
    "vera_check_must_pass": True,
}

HALVE = {
    "task_id": "Own/0",
    "prompt": 'def halve(n):\n    """Half of n, rounded down."""\n',
    "entry_point": "halve",
    "canonical_solution": "    return n // 2\n",
    "test": "def check(candidate):\n    assert candidate(9) == 4\n",
}
