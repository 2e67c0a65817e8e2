"""Cards as pictures. `picture` describes one without Pillow; `draw` makes the PNG."""
