"""The launcher's own code. It runs in a toolchain's Python, so it uses the standard library alone."""
