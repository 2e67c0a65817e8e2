"""What the terminal commands of every game share."""
