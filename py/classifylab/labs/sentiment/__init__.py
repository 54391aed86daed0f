"""The widgets of the Sentiment lab."""
