"""What each subcommand of `igor` does."""
