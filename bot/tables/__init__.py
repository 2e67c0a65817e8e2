"""Tables as immutable values, and the commands that change them. No Discord, database or clock."""
