"""One module a widget: plain state in, plain data out."""
