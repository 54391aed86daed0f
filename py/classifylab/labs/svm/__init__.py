"""The widgets of the SVM lab."""
