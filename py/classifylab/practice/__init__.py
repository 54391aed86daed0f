"""Practice problems: seeded generators, and the reading and marking of a typed answer."""
