"""The `cardnight` command."""

import click


@click.group()
def main() -> None:
    """Card nights on Discord."""
