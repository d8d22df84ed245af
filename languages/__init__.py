"""A gettext catalogue for each language, such as `es.po`, and the tool that keeps them up to date."""
