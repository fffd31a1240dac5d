"""How unusual is unusual? The longest run in 50 tosses, from a guess to a p-value."""
