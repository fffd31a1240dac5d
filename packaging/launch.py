"""The frozen app's entry point."""

import sys

from coin_games_gui.__main__ import main

sys.exit(main())
