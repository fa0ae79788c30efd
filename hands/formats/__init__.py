"""Hand histories in other people's formats."""
