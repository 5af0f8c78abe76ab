"""The crowd that cheers at the ending."""

from fliperama.art.titan._clay import recoloured
from fliperama.studio.grids import Sheet

# Hair, skin and its shade, clothes and their shade
OUTFITS = (
    ("#8c5236", "#ffd2a0", "#e09a70", "#c85858", "#8c3848"),
    ("#f8cf48", "#ffd2a0", "#e09a70", "#5c8cd0", "#3c5c98"),
    ("#2c2745", "#b87a48", "#8c5236", "#f0c850", "#c08830"),
    ("#e9eaf2", "#e3a066", "#c1724a", "#66a055", "#43794f"),
    ("#423e66", "#8c5236", "#66372f", "#ece4d0", "#b8a8a0"),
)


def paint(sheet: Sheet) -> Sheet:
    man, woman = sheet["_folk"][:2], sheet["_folk"][2:]
    dressed = zip(OUTFITS, (woman, man, woman, man, woman), strict=True)
    return {"folk": [recoloured(pose, OUTFITS[0], outfit) for outfit, poses in dressed for pose in poses]}
