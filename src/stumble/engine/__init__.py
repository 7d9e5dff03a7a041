"""Plans a grid, finds the trials that the store lacks, and runs them."""
