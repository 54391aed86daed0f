"""The widgets of the Neighbours lab."""
