"""Machines that follow a hidden rule: their rules, the solver that proves them fair, and their dates and codes."""
