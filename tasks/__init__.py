"""What `python3 build.py` does once the virtual environment exists."""
