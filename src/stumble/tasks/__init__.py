"""Task kinds, value types, suite loading, and readers for other benchmarks' formats."""
