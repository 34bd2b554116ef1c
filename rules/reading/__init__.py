"""Reading a sheet as people keep it, for any game: text in, traits and ratings out."""
