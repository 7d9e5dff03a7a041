"""Manifests, toolchains, diagnostic readers and function drivers; one folder for each bundled language."""

from stumble.languages.fit import description_for, interface, lacks, reference_for
from stumble.languages.loading import bundled_languages, load_language
from stumble.languages.manifest import Docs, Language
from stumble.languages.scaffold import scaffold_language
from stumble.languages.toolchain import Toolchain, explain, resolve_toolchain

__all__ = [
    "Docs",
    "Language",
    "Toolchain",
    "bundled_languages",
    "description_for",
    "explain",
    "interface",
    "lacks",
    "load_language",
    "reference_for",
    "resolve_toolchain",
    "scaffold_language",
]
