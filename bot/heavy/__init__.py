"""Jobs for the worker processes. Each takes and returns only what can be pickled."""
