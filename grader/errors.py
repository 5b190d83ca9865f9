"""The two ways in which grading stops short of a score."""


class UserError(Exception):
    """A wrong call or input file. The message names the file, the cause and the way out."""


class NotGraded(Exception):
    """Our fault or the machine's, so the submission gets no score. The message says what is needed."""
