"""What a student is handed: the handout and the starter files."""
