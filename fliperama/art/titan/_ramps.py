"""The colours of everything modelled in clay. Shadows lean to purple and lights to yellow."""

from fliperama.art.titan._clay import Ramp

PEACH = Ramp("#7a3540", "#b85c55", "#e28c6c", "#f9bd90", "#ffe0b5")
ROSE = Ramp("#7c3450", "#bb6070", "#e8948e", "#ffc4b0", "#ffe6d2")
TAN = Ramp("#5c2a30", "#92483c", "#c1724a", "#e3a066", "#f7cb8e")
FLUSHED = Ramp("#74243a", "#b03f48", "#e06a55", "#fa9a70", "#ffc898")
FROG = Ramp("#1f4450", "#2f7a74", "#48b090", "#86dcae", "#d0f8cc")
LILAC = Ramp("#4a3560", "#7e63a0", "#ad92c8", "#d9c2e6", "#f6e9f7")
BUTTER = Ramp("#7a4030", "#b8703f", "#e5a353", "#fbd07c", "#fff0b0")
SLATE = Ramp("#2c3350", "#4b5a80", "#748aab", "#a4bccf", "#d5e6ea")
EMBER = Ramp("#4d1630", "#872340", "#c23c44", "#e96a52", "#ffa278")

BROWN = Ramp("#2e1820", "#45232a", "#66372f", "#8c5236", "#b87a48")
BLOND = Ramp("#70401f", "#a8641f", "#dc9a2c", "#f8cf48", "#fff29a")
GINGER = Ramp("#52201f", "#862f1f", "#bd4c20", "#e8782a", "#ffac52")
BLACK = Ramp("#161020", "#1e1830", "#2c2745", "#423e66", "#6a6a98")
WHITE = Ramp("#5a5478", "#8f8cab", "#bfc0d6", "#e9eaf2", "#ffffff")
IRON = Ramp("#1c1a2c", "#2d2f45", "#474d68", "#6c7791", "#b4c2d0")
COPPER = Ramp("#4a2226", "#7c3828", "#b05a30", "#dc8840", "#ffd090")
STONE = Ramp("#3a3040", "#5c5060", "#85777c", "#b0a39a", "#dad0ba")
VELVET = Ramp("#1f1238", "#301a58", "#482680", "#6638a8", "#8c5cd0")
LEAF = Ramp("#28484a", "#315c50", "#43794f", "#66a055", "#9cc668")
