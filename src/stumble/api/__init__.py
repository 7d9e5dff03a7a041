"""The functions that `stumble` exports, one file for each."""
