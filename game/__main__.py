import multiprocessing
import sys

from game import main

if __name__ == "__main__":
    # In a stand-alone build, worker processes start through this script too.
    multiprocessing.freeze_support()
    sys.exit(main())
