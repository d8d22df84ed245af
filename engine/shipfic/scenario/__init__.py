"""Scenario files: a position, some steps through the real engine, and what must result."""

from engine.shipfic.scenario.runner import Result, run_file

__all__ = ["Result", "run_file"]
