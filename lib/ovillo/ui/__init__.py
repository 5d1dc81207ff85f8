"""HTML pieces and widgets that every view is made of."""
