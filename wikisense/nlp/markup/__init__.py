"""Extract the visible text of HTML and Markdown, with offsets into the source."""
