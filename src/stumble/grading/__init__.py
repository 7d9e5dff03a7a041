"""Code, a task and a language in; a verdict out."""
