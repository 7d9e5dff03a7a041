"""The process that holds a local model: a line of JSON in for each request, and one out for each token.

It is apart because mistralrs cannot be interrupted, holds the interpreter's lock, and logs to stdout.
"""

import json
import os
import secrets
import sys
from collections.abc import Iterator
from typing import Any

_MOST_SKIPPED = 32


def main(folder: str) -> None:
    with os.fdopen(os.dup(1), "w") as parent:
        os.dup2(2, 1)
        # Once the parent is dead, the next token cannot be written, and that ends this process too.
        for event in _events(folder):
            print(json.dumps(event), file=parent, flush=True)


def _events(folder: str) -> Iterator[dict[str, Any]]:
    from mistralrs import ChatCompletionRequest, CompletionRequest, Runner, Which

    model: Any = Which.Plain(model_id=folder)
    runner = Runner(model, max_seqs=_MOST_SKIPPED, prefix_cache_n=4, token_source="none")
    # On a CPU the sampler's seed is fixed, so a run that is topped up would draw its first samples again.
    # Throwing away some draws starts it somewhere else.
    skipped = 1 + secrets.randbelow(_MOST_SKIPPED)
    runner.send_completion_request(
        CompletionRequest(prompt="a", model="default", max_tokens=1, n_choices=skipped, temperature=1.0)
    )
    yield {}
    for line in sys.stdin:
        request = ChatCompletionRequest(model="default", stream=True, **json.loads(line))
        chunks: Any = runner.send_chat_completion_request(request)
        for chunk in chunks:
            choice, usage = chunk.choices[0], chunk.usage
            yield {
                "text": choice.delta.content or "",
                "reasoning": choice.delta.reasoning_content or "",
                "finish": choice.finish_reason,
                "input_tokens": usage and usage.prompt_tokens,
                "output_tokens": usage and usage.completion_tokens,
            }


if __name__ == "__main__":
    main(sys.argv[1])
