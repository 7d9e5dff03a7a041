"""Doc bundles and their sections."""
