"""The forms that a program chooses for itself: its tools, their output, and its reports.

`toolbox` says which tool does what and fills its arguments, `outputs` reads what comes back,
`schemas` fills a report, and `records` reads JSON. `fields` names what a field is for.
"""
