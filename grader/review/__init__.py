"""`grade-kit review`: a page in the browser on which an instructor finishes the marking."""
