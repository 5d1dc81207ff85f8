"""Only `saving` is here, because installed Jupyter settings name it by this path."""
