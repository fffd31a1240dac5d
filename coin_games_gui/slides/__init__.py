"""What a lesson, a stop and a class lesson are written in, and the runner and page that show them."""
