"""The widgets of the For teachers page."""
