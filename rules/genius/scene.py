"""State that lasts for one scene."""

from rules.model import Document


class InScene(Document):
    """Each scene has documents of its own, since threads can be in different scenes at once."""

    chapter: int
    scene: int
