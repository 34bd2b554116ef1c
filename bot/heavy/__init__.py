"""Jobs for the worker process. Each takes and returns only what can be pickled."""
