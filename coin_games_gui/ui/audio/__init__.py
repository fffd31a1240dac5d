"""Sound: the cues, how they are made, and the device that plays them."""
