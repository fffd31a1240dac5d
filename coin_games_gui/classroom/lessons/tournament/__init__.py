"""Penney’s tournament: HHH against THH, from a guess to a tree, and then the class against the teacher."""
