"""A stand-in for a model: a pure function of the request and a seed.

It never sees the disk, the answer key or the strategy. `context` reads the request, `noticing` says
what is noticed, `skills` answer each form of question, and `api` speaks the Messages API.
"""
