"""Widgets that draw the models and forward input to them."""
