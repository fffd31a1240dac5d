"""What has to work before Qt does: flags, folders, the log and reports of a failed start."""
