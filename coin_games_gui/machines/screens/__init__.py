"""The pages and pictures of the daily puzzle."""
