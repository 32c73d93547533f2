"""Asset builders, benchmarks and reports. Run each as `python -m tools.FOLDER.NAME`."""
