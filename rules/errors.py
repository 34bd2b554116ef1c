class RuleError(Exception):
    """A refusal. Its message is plain text for the user: the cause, and what to do instead."""
