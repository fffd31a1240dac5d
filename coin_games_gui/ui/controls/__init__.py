"""Buttons, labels, fields and dialogs."""
