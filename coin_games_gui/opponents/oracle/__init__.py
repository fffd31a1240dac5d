"""The Oracle, one design for both games. Moves here are numbers: places in `Duel.moves`."""
