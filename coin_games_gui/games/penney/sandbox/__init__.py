"""The sandbox: any two patterns, and several ways to see their odds."""
