"""Reading and filling in a Canvas or Moodle sheet."""
