import sys

from coin_games_gui.app.main import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
