"""What an installed package does with the built site: serve, export and pack it."""
