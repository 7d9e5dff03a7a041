"""One file for each model API: a request in, a reply or a typed failure out."""
