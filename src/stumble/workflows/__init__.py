"""Jobs made of runs and analysis."""
