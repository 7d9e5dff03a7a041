"""Runs jobs on a Dask cluster. Dask is an extra, so nothing imports this package until it is asked for."""
