"""A sidecar agrees with its page, and beliefs are superseded rather than changed."""
