"""How people and models write about code: citations, claims, values, lists and listings."""
