"""QObjects that hold state, take commands and emit signals. They use QtCore only."""
