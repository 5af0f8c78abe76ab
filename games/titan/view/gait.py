"""What the painters and the view must agree on, since a titan's legs, trunk and head are separate sprites."""

BOB = (2, 3, 1, 0, 2, 3, 1, 0)  # px that trunk and head sink in each frame of a walk
STRIDE = 40  # px that one walk cycle covers
SPRINT_STRIDE = 84  # px
SPRINT_FRAMES = 6
CALM, FIERCE, DAZED, HURT = range(4)  # the frames of a head

# Bodies, each with the heads that fit it. A kind that is not listed has one of each, under its own name.
LOOKS = {
    "common": (
        ("tubby", "grinner"),
        ("gangly", "friar"),
        ("burly", "beardy"),
        ("tubby", "grandpa"),
        ("gangly", "goofy"),
        ("burly", "curly"),
    )
}


def looks_of(kind: str) -> tuple[tuple[str, str], ...]:
    return LOOKS.get(kind, ((kind, kind),))
