"""The widgets of the home page."""
