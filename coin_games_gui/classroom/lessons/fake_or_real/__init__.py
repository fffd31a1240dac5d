"""The fake-or-real lesson."""
