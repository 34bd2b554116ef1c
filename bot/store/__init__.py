"""All the SQL. Nothing here knows of Discord."""
