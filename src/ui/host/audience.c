#include "ui/host/audience.h"

#include "store/host/presence.h"
#include "ui/host/pace.h"
#include "ui/race/words.h"

#define WARNING_MARK "watching"

/* Most looks ride on a key, so that a thousand idle players do not keep the host awake. */
enum { IDLE_DELAY = 3000, WARNING_TIME = 6000, NAME_WIDTH = 12 };

/* It waits for a free message line, and outlasts the keys that would clear a notice. */
static void warn_once(Audience *audience, const Ui *ui)
{
    if (audience->warning_ends == 0 && !*ui->notice.text) {
        audience->warning_ends = ui->now + WARNING_TIME;
        if (!store_lesson_was_offered(&ui->store, WARNING_MARK))
            message_set(&audience->warning, INK_FAINT, "Others can watch your games; %s hides",
                        keymap_label(&ui->settings.keys, ACTION_PUBLIC).text);
        store_note_lesson_offered(&ui->store, WARNING_MARK);
    }
    if (ui->now >= audience->warning_ends)
        audience->warning = (Message){0};
}

Instant audience_update(Audience *audience, Ui *ui, bool is_public)
{
    if (!is_public) {
        *audience = (Audience){0};
        return NEVER;
    }
    warn_once(audience, ui);
    if (ui->now >= audience->look_at) {
        clock_t began = clock();
        Rows watchers = presence_watchers(&ui->store);

        audience->count = (int)watchers.count;
        audience->names = (Label){""};
        for (int i = 0; i < audience->count; i++)
            text_append(audience->names.text, LABEL_SIZE, "%s%s", i > 0 ? " and " : "",
                        race_shorten(watchers.items[i].player, NAME_WIDTH).text);
        LIST_FREE(&watchers);
        audience->look_at = pace_next_look(ui, began);
    }
    return audience->look_at + IDLE_DELAY;
}

void audience_add(const Audience *audience, Label *title, bool is_narrow)
{
    Label words;

    if (audience->count == 0)
        return;
    if (is_narrow || audience->count > 2)
        words = label_of("%d watching", audience->count);
    else
        words =
            label_of("%s %s watching", audience->names.text, audience->count > 1 ? "are" : "is");
    /* Where both would not fit, the watchers matter more than the title. */
    if (*title->text &&
        glyph_count(title->text) + glyph_count(words.text) < (is_narrow ? 26 : LABEL_SIZE - 8))
        text_append(title->text, LABEL_SIZE, " · %s", words.text);
    else
        *title = words;
}
