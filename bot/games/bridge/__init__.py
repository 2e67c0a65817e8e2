"""Bridge: slash commands, screens and terminal commands."""
