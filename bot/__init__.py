"""Everything that touches the world: Discord, the database, pictures and the terminal. All of it is internal."""
