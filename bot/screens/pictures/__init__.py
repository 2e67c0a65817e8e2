"""Cards as pictures. `picture`, `panels` and `grids` describe one without Pillow; `draw` makes the PNG."""
