#include "ui/view/medals.h"

#include "core/text.h"

static const struct {
    const char *pips;
    Ink ink, ground;
} looks[] = {
    [MEDAL_NONE] = {"○○○", INK_FAINT, INK_METAL},
    [MEDAL_BRONZE] = {"●○○", INK_BRONZE_MEDAL, INK_LEATHER},
    [MEDAL_SILVER] = {"●●○", INK_SILVER_MEDAL, INK_METAL},
    [MEDAL_GOLD] = {"●●●", INK_GOLD_MEDAL, INK_GOLD},
};

const char *medal_pips(Medal medal)
{
    return looks[medal].pips;
}

Style medal_style(Medal medal)
{
    return STYLE(looks[medal].ink);
}

Style medal_band(Medal medal)
{
    return STYLE(INK_DARK, .ground = looks[medal].ground);
}

int medal_draw(Canvas *canvas, int x, int y, Medal medal, bool has_name)
{
    if (medal == MEDAL_NONE)
        return x;
    return canvas_print(canvas, x, y, medal_style(medal), "%s%s%s", medal_pips(medal),
                        has_name ? " " : "", has_name ? medal_name(medal) : "");
}

Label medal_terms(const Rules *rules, const int options[OPTIONS_MAX], Medal medal)
{
    int figure = medal_figure(rules, options, medal);
    Label terms;

    if (rules->ranking == RANK_BY_SCORE)
        terms = label_of("at %d", figure);
    else
        terms = label_of("in %d move%s", figure, text_plural(figure));
    return terms;
}
