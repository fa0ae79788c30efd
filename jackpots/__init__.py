import room  # noqa: F401 (so that names can be imported from where an earlier release had them)
