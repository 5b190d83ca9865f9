"""The game's parts."""
