"""`/selftest`: the bot's owner tries, on the real Discord, what the tests can only imitate."""
