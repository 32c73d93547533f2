import multiprocessing
import sys

from game import main

if __name__ == "__main__":
    log = None
    if sys.stdout is None and sys.stderr is None:
        from game.cli.no_console import ConsoleLog

        log = sys.stdout = sys.stderr = ConsoleLog()
    # In a stand-alone build, worker processes start through this script too.
    multiprocessing.freeze_support()
    status = main()
    if log and status:
        log.show_last_words()
    sys.exit(status)
