"""The main window: its tabs, its header and its menus."""
