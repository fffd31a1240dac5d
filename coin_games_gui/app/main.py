"""Reads the flags and starts the app, or says why it cannot start."""

import gc
import sys
from collections.abc import Sequence

from coin_games_gui.app import reporting
from coin_games_gui.app.diagnosis import explain_import_error
from coin_games_gui.app.flags import FlagAnswer, FlagError, find_data_dir, parse_flags
from coin_games_gui.app.folders import locate_files
from coin_games_gui.app.log import start_log


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    files = locate_files(find_data_dir(arguments))
    log = start_log(files.log)
    # Objects made at start-up live until exit. Scanning them would slow the start, and later stall a frame.
    gc.disable()
    try:
        try:
            # Imported here so that a missing Qt or system library can be explained to the player.
            from coin_games_gui.app import desktop
        except ImportError as error:
            # --help and a bad flag raise here, and get their usual answers even without Qt.
            parse_flags(arguments, games=None)
            reporting.report_failed_start(explain_import_error(error))
            return 1
        flags = parse_flags(arguments, desktop.GAME_KEYS)
        log.record_crashes()
        application, windows = desktop.start(files, flags.seed, flags.game)
        windows.report_exceptions(log)
        if flags.file:
            windows.window.open_class(flags.file)
    except FlagAnswer as answer:
        reporting.show_answer(str(answer))
        return 0
    except FlagError as error:
        reporting.report_failed_start(f"Bad flag: {error}")
        return 2
    except Exception as error:
        reporting.report_error_at_start(log, error)
        return 1
    finally:
        gc.freeze()
        gc.enable()
    return application.exec()
