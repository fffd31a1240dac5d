"""The store: everything that is saved goes through it. QtCore only."""
