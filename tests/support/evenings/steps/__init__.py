"""What people do during an evening. Each step acts on Discord, and writes the same thing in the model."""
