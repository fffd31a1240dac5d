"""Collecting work when pupils have their own computers: each makes a hand-in, and the teacher gathers them."""
