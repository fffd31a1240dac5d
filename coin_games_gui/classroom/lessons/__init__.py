"""A folder for each lesson that a class does together."""
