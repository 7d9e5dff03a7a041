"""Finds a contract that promises nothing, so that verify@1 cannot be won by one."""

import re

from stumble.core.text import clip
from stumble.core.verdict import Finding
from stumble.languages.manifest import Contracts


def trivial_contract(code: str, function: str, contracts: Contracts) -> list[Finding]:
    if contracts.comment:
        code = re.sub(contracts.comment, "", code)
    if contracts.scope:
        header = re.search(contracts.scope.replace("{name}", re.escape(function)), code, re.MULTILINE)
        if header is None:
            return []
        code = header[0]
    promises = [" ".join(found[0].split()) for found in re.finditer(contracts.promise, code, re.MULTILINE)]
    if not all(any(re.fullmatch(trivial, promise) for trivial in contracts.trivial) for promise in promises):
        return []
    evidence = f"{function} promises " + (f"only {' '.join(promises)}" if promises else "nothing")
    return [Finding("TRIVIAL-CONTRACT", "docs", clip(evidence, 300))]
