"""Long runs that look for crashes, leaks and lost moves."""
