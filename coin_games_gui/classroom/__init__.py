"""The teacher's tab: classes, their files, and the lessons that a class does together."""
