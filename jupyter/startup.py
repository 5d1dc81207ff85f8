"""Run by each IPython kernel of the environment. It acts only in the kit's own notebooks."""

__import__("ovillo.coming_back.kernel", fromlist=["install"]).install(
    __import__("IPython").get_ipython()  # no name is left behind in the notebook
)
