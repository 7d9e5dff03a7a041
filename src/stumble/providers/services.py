"""What differs between providers, as data."""

from dataclasses import dataclass

_USUAL_OPTIONS = frozenset(
    {"base_url", "key_env", "max_tokens", "temperature", "reasoning_effort", "context_window", "price"}
)
_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")


@dataclass(frozen=True)
class Service:
    module: str
    """The file in this package that speaks its API."""
    extra: str | None = None
    """The extra that installs its SDK."""
    key_envs: tuple[str, ...] = ()
    url_envs: tuple[str, ...] = ()
    url: str | None = None
    catalogue_id: str | None = None
    """Its name in genai-prices."""
    options: frozenset[str] = _USUAL_OPTIONS
    efforts: tuple[str, ...] = _EFFORTS
    max_tokens: int = 16_384
    temperature: float | None = None


SERVICES = {
    "anthropic": Service(
        "anthropic_messages",
        extra="anthropic",
        key_envs=("ANTHROPIC_API_KEY",),
        url_envs=("ANTHROPIC_BASE_URL",),
        url="https://api.anthropic.com",
        catalogue_id="anthropic",
        options=_USUAL_OPTIONS - {"temperature"},
        efforts=("low", "medium", "high", "xhigh", "max"),
    ),
    "openai": Service(
        "openai_responses",
        key_envs=("OPENAI_API_KEY",),
        url_envs=("OPENAI_BASE_URL",),
        url="https://api.openai.com/v1",
        catalogue_id="openai",
        options=_USUAL_OPTIONS | {"reasoning_mode"},
    ),
    "gemini": Service(
        "gemini",
        extra="gemini",
        key_envs=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        url_envs=("GOOGLE_GEMINI_BASE_URL",),
        url="https://generativelanguage.googleapis.com",
        catalogue_id="google",
        efforts=("none", "minimal", "low", "medium", "high", "xhigh"),
    ),
    "moonshot": Service(
        "chat_completions",
        key_envs=("MOONSHOT_API_KEY",),
        url_envs=("MOONSHOT_BASE_URL",),
        url="https://api.moonshot.ai/v1",
        catalogue_id="moonshotai",
    ),
    "openrouter": Service(
        "chat_completions",
        key_envs=("OPENROUTER_API_KEY",),
        url_envs=("OPENROUTER_BASE_URL",),
        url="https://openrouter.ai/api/v1",
        catalogue_id="openrouter",
    ),
    "openai-compatible": Service(
        "chat_completions",
        key_envs=("OPENAI_COMPATIBLE_API_KEY",),
        url_envs=("OPENAI_COMPATIBLE_BASE_URL", "OPENAI_BASE_URL"),
        max_tokens=4096,
    ),
    "local": Service(
        "local",
        extra="local",
        options=frozenset({"max_tokens", "temperature", "context_window"}),
        max_tokens=400,
        temperature=0.3,
    ),
}

BARE_PREFIXES = {"claude-": "anthropic", "gpt-": "openai"}
