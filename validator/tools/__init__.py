"""Tools around the evaluator: a model goes in, a value comes out. They neither print nor exit."""
