"""Terminal, Markdown, HTML and charts. Nothing here does arithmetic."""
