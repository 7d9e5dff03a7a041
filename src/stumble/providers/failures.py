"""Reads a provider's error: is it worth asking again, hopeless for this request, or hopeless for all?"""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

from stumble.core.errors import InfraError
from stumble.core.text import clip
from stumble.providers.base import ProviderDown, Rejected, TooLong, Transient
from stumble.providers.keys import scrub

_REFUSED = re.compile(
    r'"(content_filter|invalid_prompt|bio_policy|cyber_policy|\w+_policy_violation|flagged_input)"'
)
_NO_CREDIT = re.compile(
    r"insufficient[_ ](quota|credit|balance|funds)|exceeded_current_quota"
    r"|billing_(error|hard_limit|not_active)"
    r"|credit[_ ]balance|credits are depleted|out of credit|spend(ing)?[_ ](limit|cap)|api usage limits"
    r"|key limit exceeded"
)
_BAD_KEY = re.compile(r"invalid_api_key|api_key_invalid|authentication_error|api key (not valid|expired)")
_NO_MODEL = re.compile(
    r"model_not_found|not_found_error|not a valid model|model.{0,120}(not found|not exist)"
)
_TOO_LONG = re.compile(r"context[_ ](length|window|size)|prompt is too long|maximum number of tokens")
_THROTTLED = re.compile(r"rate[_ ]limit|overloaded|resource_exhausted")
_RETRY_DELAY = re.compile(r'"retrydelay": "([\d.]+)s"')


class ApiError(Exception):
    """An error as any API reports it: in a status, in the body of a 200, or in the middle of a stream."""

    def __init__(
        self, body: Any, status: int | None = None, headers: Mapping[str, str] | None = None
    ) -> None:
        detail = body.get("error") or body if isinstance(body, dict) else body
        fields = detail if isinstance(detail, dict) else {}
        code = str(fields.get("code"))
        self.status = status or (int(code) if re.fullmatch(r"[45]\d\d", code) else None)
        self.headers = headers or {}
        self.text = json.dumps(body, default=str).lower()
        # Scrubbed first: clipping could leave half a key, which would no longer be recognised.
        said = clip(" ".join(scrub(str(fields.get("message") or detail or "no message")).split()), 400)
        super().__init__(f"HTTP {self.status}: {said}" if self.status else said)

    @property
    def refused(self) -> bool:
        """The provider's filter turned the prompt down, which is an outcome and no failure."""
        return self.status in (None, 400, 403) and bool(_REFUSED.search(self.text))

    @property
    def no_such_model(self) -> bool:
        return self.status == 404 or (self.status in (None, 400, 403) and bool(_NO_MODEL.search(self.text)))


def classify(error: ApiError, who: str, key_env: str) -> InfraError:
    status, text = error.status, error.text
    if status == 402 or _out_of_credit(text):
        return ProviderDown(f"{who}: credit or quota is spent ({error}); add some, then run again")
    if error.no_such_model:
        return Rejected(f"{who}: model not found ({error}); check its name and the base URL")
    if status in (401, 403) or _BAD_KEY.search(text):
        return ProviderDown(f"{who}: the API key was refused ({error}); check {key_env}, then run again")
    if status in (429, 503, 529) or (status is None and _THROTTLED.search(text)):
        return Transient(
            f"{who}: rate limited or overloaded ({error})", retry_after=_wait(error), throttled=True
        )
    if status == 413 or _TOO_LONG.search(text):
        return TooLong(f"{who}: the conversation is too long ({error}); give shorter docs with --context")
    if status is None or status >= 500 or status in (408, 409, 425, 499):
        return Transient(f"{who}: the server failed ({error})", retry_after=_wait(error))
    return Rejected(f"{who}: the request was rejected ({error}); check the model's options")


def _out_of_credit(text: str) -> bool:
    if _NO_CREDIT.search(text):
        return True
    # Gemini words a limit for the minute just as OpenAI words an empty account; only its daily one lasts.
    if "resource_exhausted" in text:
        return "perday" in text
    return "exceeded your current quota" in text


def _wait(error: ApiError) -> float | None:
    """The seconds that the server asks for, as milliseconds, seconds, a date, or Gemini's `retryDelay`."""
    after = error.headers.get("retry-after", "")
    delay = _RETRY_DELAY.search(error.text)
    for value, unit in ((error.headers.get("retry-after-ms"), 0.001), (after, 1), (delay and delay[1], 1)):
        with suppress(ValueError):
            if value and math.isfinite(seconds := float(value) * unit):
                return max(seconds, 0)
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(after)
        return max((moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds(), 0)
    return None
