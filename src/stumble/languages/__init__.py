"""Manifests, diagnostic readers and function drivers, with one folder for each bundled language."""
