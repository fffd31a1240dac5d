"""The look, the stage and the controls. It knows no game."""
