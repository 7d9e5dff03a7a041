from support.projects import sandbox

__all__ = ["sandbox"]
