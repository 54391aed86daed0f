"""Who the students are, and which of their files to grade."""
