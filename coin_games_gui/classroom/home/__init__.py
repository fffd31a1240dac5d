"""The pages from which a teacher runs the lessons."""
