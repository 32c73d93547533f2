"""Fetch, the smallest game that uses the whole design. docs/architecture.md walks through it."""
