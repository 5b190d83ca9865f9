"""Write the published JSON Schema again, after a change to grader/spec/schema.py."""

from grader.files import write_whole
from grader.spec.schema import SCHEMA_FILE, schema_text

write_whole(SCHEMA_FILE, schema_text())
