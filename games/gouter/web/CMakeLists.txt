# The page's module.
