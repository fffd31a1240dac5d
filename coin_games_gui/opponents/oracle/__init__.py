"""The Oracle, one design for both games. A move here is an index into `Duel.moves`, and `size` is their number."""
