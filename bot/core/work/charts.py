"""Bar charts for a dark phone screen."""

import io
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BACKGROUND = "#2b2d31"
TEXT_COLOUR = "#f2f3f5"
AXIS_COLOUR = "#4e5058"
COLOURS = ("#5b9dff", "#ff9f43")
MOST_LABELLED_BARS = 12


def bars(
    title: str,
    series: Mapping[str, Mapping[int, float]],
    *,
    label: str,
    level: tuple[str, float] | None = None,
) -> bytes:
    """Draw a PNG bar chart. `label` formats a bar's height; `level` is a named line across it."""
    from matplotlib.ticker import MaxNLocator  # noqa: PLC0415

    scores = sorted({score for heights in series.values() for score in heights})
    labelled = len(scores) * len(series) <= MOST_LABELLED_BARS

    def draw(axes: "Axes") -> None:
        width = 0.85 / len(series)
        for index, (name, heights) in enumerate(series.items()):
            colour, shift = COLOURS[index], (index - (len(series) - 1) / 2) * width
            if len(scores) > 60:
                axes.fill_between(
                    list(heights), list(heights.values()), color=colour, alpha=0.7, label=name
                )
                continue
            places = [score + shift for score in heights]
            drawn = axes.bar(places, list(heights.values()), width, color=colour, label=name)
            if labelled:
                backing = {"facecolor": BACKGROUND, "edgecolor": "none", "pad": 0.5}
                axes.bar_label(drawn, fmt=label.format, fontsize=13, padding=3, bbox=backing)
        if level:
            axes.axhline(level[1], color=COLOURS[1], linestyle="--", label=level[0], zorder=2)
        if level or len(series) > 1:
            axes.figure.legend(loc="outside lower center", ncols=2, frameon=False)
        axes.set_title(title, loc="left")
        axes.margins(x=0.02, y=0.15)
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(12 if len(scores) <= 60 else 5, integer=True))
        if "%" in label:
            axes.yaxis.set_major_formatter(lambda share, _: f"{share * 100:.3g}%")
        axes.yaxis.set_visible(not labelled)

    return _png(draw)


def _png(draw: Callable[["Axes"], None]) -> bytes:
    # Only the worker pays for this import.
    from matplotlib import rc_context  # noqa: PLC0415
    from matplotlib.figure import Figure  # noqa: PLC0415

    with rc_context(_STYLE):
        figure = Figure(figsize=(6, 3.6), dpi=140, layout="constrained")
        draw(figure.subplots())
        png = io.BytesIO()
        figure.savefig(png, format="png")
    return png.getvalue()


_STYLE: dict[Any, Any] = {
    "font.size": 15,
    "figure.facecolor": BACKGROUND,
    "axes.facecolor": BACKGROUND,
    "axes.edgecolor": AXIS_COLOUR,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "text.color": TEXT_COLOUR,
    "xtick.color": TEXT_COLOUR,
    "ytick.color": TEXT_COLOUR,
}
