"""The computer room: a pupil hands in from their own screen, and the teacher gathers it all."""
