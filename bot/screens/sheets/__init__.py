"""The screens of the score book: a sheet, one of its deals, its download, and the list of past games."""
