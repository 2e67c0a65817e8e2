"""The one gate for every change, and what follows from a change: timers and computer players."""
