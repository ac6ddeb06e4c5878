#include <pwd.h>
#include <unistd.h>

#include "core/text.h"
#include "ui/draw/tabs.h"
#include "ui/screens/account.h"

#define KEYGEN "ssh-keygen -t ed25519"
#define QUESTIONS "Press Enter at each question."

enum { STEP_COUNT = 3, INDENT = 4 };

typedef struct {
    const char *words, *command;
} Step;

static const char *const systems[] = {"Linux", "macOS", "Windows", "phone"};

/* The last step is the same everywhere. */
static const Step steps[COUNT_OF(systems)][STEP_COUNT - 1] = {
    {{"In your own terminal, make a key:", KEYGEN}, {QUESTIONS, ""}},
    {{"In Terminal, make a key:", KEYGEN}, {QUESTIONS, ""}},
    {{"In PowerShell, make a key:", KEYGEN}, {QUESTIONS " For PuTTY, use PuTTYgen instead.", ""}},
    {{"In your SSH app, find Keys and generate one of type Ed25519.", ""},
     {"Pick that key in this host's settings.", ""}},
};

typedef struct {
    int system;
    Label user;
    SshLine line;
} KeyHelp;

/* Returns the row after it. */
static int draw_step(Canvas *canvas, Rect area, int number, Step step)
{
    static const uint8_t tiles[STEP_COUNT] = {5, 2, 3};
    Ink tile = INK_TILE + tiles[number - 1];

    canvas_print(canvas, area.x, area.y, BOLD(INK_PLAIN), " %d ", number);
    for (int x = area.x; canvas->has_shades && x < area.x + INDENT - 1; x++)
        canvas_restyle(canvas, x, area.y, STYLE(INK_PLAIN, .ground = tile, .looks = LOOK_BOLD));
    area = (Rect){area.x + INDENT, area.y, area.width - INDENT, 3};
    area.y += canvas_wrap(canvas, area, PLAIN, step.words);
    return area.y + canvas_wrap(canvas, area, BOLD(INK_ACCENT), step.command);
}

static void draw(Canvas *canvas, void *screen)
{
    const KeyHelp *help = screen;
    bool is_roomy = canvas->height >= SHORT_PAGE_HEIGHT;
    char last[LINE_SIZE];
    Hints hints = {0};

    hints_add(&hints, ACTION_LEFT, "choose");
    hints_add(&hints, ACTION_QUIT, "back");
    text_format(last, sizeof last,
                *help->line.text ? "Come back, and choose your name:"
                                 : "Come back with %s before the host, and choose your name.",
                help->user.text);

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, "join", "", &hints);
    Rect area = rect_inset(body, body.width == PAGE_WIDTH ? 2 : 0, 0);

    area.y -= !is_roomy;
    area.y +=
        1 + canvas_wrap(canvas, area, PLAIN,
                        "An SSH key is your account here. It keeps your games, and ranks them.");
    tabs_draw(canvas, (Rect){area.x, area.y, area.width, 1},
              &(Tabs){systems, COUNT_OF(systems), help->system, .action = ACTION_SELECT});
    area.y += 2;
    for (int i = 0; i < STEP_COUNT - 1; i++)
        area.y = draw_step(canvas, area, i + 1, steps[help->system][i]) + is_roomy;
    draw_step(canvas, area, STEP_COUNT, (Step){last, help->line.text});
}

void key_help_screen(Ui *ui)
{
    const struct passwd *account = getpwuid(geteuid());
    KeyHelp help = {.line = welcome_ssh_line("")};
    Input input;

    text_format(help.user.text, sizeof help.user.text, "%s@", account ? account->pw_name : "");
    while (ui_next(ui, draw, &help, NEVER, &input) && !input_goes_back(&input)) {
        int step = (input.action == ACTION_RIGHT) - (input.action == ACTION_LEFT);

        help.system =
            input.item != NO_ITEM ? input.item : wrap_int(help.system + step, COUNT_OF(systems));
    }
}
