"""The models of the order API."""
