"""From any text, in English or Spanish, to what it asks for. Nothing here knows any repo.

`words` gives each word its part in the request, by `grammar.yaml`. `polarity` says which are
wanted, `clause` groups them, and `reader` makes one `Instruction` of a whole text.
"""
