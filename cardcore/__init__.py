"""The card games: rules, scoring and computer players, with no Discord, files, clock or global randomness."""
