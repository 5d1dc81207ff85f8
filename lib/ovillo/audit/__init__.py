"""`ovillo audit`: an exploring agent, tested from outside by the requests that it sends.

Begin with `checks`. `decoy` draws a repo, `program` runs the agent on it, `meddling` is what
happens to it, and `traffic` is the record. `project` and `workshop` are for lessons 17 and 18.
"""
