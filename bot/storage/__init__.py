"""All SQL: the stored formats, their versions and their upgrades."""
