"""What a message shows, as plain values that know nothing of discord.py."""
