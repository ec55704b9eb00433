"""Small tools that engines and features both use. They know no web or database code."""
