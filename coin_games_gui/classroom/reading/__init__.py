"""Reads sequences of tosses as people type them or copy them from a spreadsheet."""
