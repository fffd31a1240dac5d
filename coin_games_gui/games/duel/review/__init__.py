"""The review of a duel's match."""
