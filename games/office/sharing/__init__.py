"""Demo links, and the HTML that frames a table."""
