"""Pictures of windows, traces, runs and comparisons. Importing one registers it with `show`."""

from ovillo.comparison.views import comparison, context_map, conversation, reply, run  # noqa: F401
