"""`ovillo audit`: an exploring agent, tested from outside by the requests that it sends.

`decoy` draws a repo, `program` runs the agent on it, and `traffic` is the record of a run. `trials`
says what is done to the agent, and `checks` what must then be true. `project` is the learner's.
"""
