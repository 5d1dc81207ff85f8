"""Colours and styles.

JupyterLab strips style sheets and theme variables from a notebook it does not trust, so styles are
inline and colours are literal. Text keeps the colour it inherits, and so suits either theme.
"""

# Marks, never text. After Okabe and Ito's colour-blind safe set, with enough contrast on both white
# and near-black. Whatever a colour says, a word or a sign says too.
BLUE = "#2f86c9"  # the default mark; information
GREEN = "#109a74"  # right, kept, done
RED = "#dc5a1e"  # wrong, lost, failed
AMBER = "#c28a00"  # stale, doubtful; what to look at
PURPLE = "#bb6aa0"  # one more category
GREY = "#8a8f98"  # a baseline; what does not matter here

RULE = "rgba(128,128,128,0.3)"  # hairlines
WASH = "rgba(128,128,128,0.1)"  # the ground behind code and tracks
MONO = "font-family:Menlo,Consolas,monospace"
SMALL = "font-size:12px;opacity:0.75"  # captions and other asides
GRID = "display:grid;grid-template-columns"
CHART = f"{GRID}:auto 1fr auto auto;align-items:center;font-size:13px"


def tint(colour: str, strength: float = 0.12) -> str:
    """A palette colour thinned into a background that text can sit on."""
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{strength})"
