"""The look, the sound and the controls. It knows nothing of a match."""
