"""The Discord side of any table: presses in, screens out."""
