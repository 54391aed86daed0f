"""The widgets of the Bayes lab."""
