"""What a teacher decides by hand, kept in one CSV file so that it survives a regrade."""
