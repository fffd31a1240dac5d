"""The import step: from a file or pasted text to the sequences of a class."""
