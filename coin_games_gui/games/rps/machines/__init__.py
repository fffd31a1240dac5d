"""Crack the machine: find its hidden rule by experiment."""
