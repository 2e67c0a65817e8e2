"""A paper score book and a record of the seats. Nothing here imports the product."""
