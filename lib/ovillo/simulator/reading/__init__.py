"""From any text, in English or Spanish, to what it asks for.

`words` marks each word with its part in the request, `vocabulary` says which words mean the same,
`jobs` decides what is to be done, and `instruction` holds the result. None knows any repo.
"""
