/* A player's code waits in codes/NAME, and is as old as that file. */
#include "store/arcade/codes.h"

#include <ctype.h>
#include <dirent.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/entropy.h"
#include "core/text.h"

/* There is no 0, 1, I or O to misread. That leaves 32, so every one is as likely. */
static const char alphabet[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

static Path code_path(const Store *store, const char *name)
{
    return path_in(store->account, "codes/%s", name);
}

bool code_issue(const Store *store, Code *code)
{
    unsigned char bytes[CODE_LENGTH];

    if (getentropy(bytes, sizeof bytes) != 0)
        return false;
    *code = (Code){""};
    for (int i = 0; i < CODE_LENGTH; i++)
        text_append(code->text, sizeof code->text, "%s%c", i == CODE_LENGTH / 2 ? "-" : "",
                    alphabet[bytes[i] % (sizeof alphabet - 1)]);

    int lock = notes_lock(store, LOCK_TO_CHANGE, LOCK_PATIENCE);
    bool is_issued = lock >= 0 && account_status(store, store->player) == ACCOUNT_GOOD &&
                     note_write(code_path(store, store->player).text, code->text);

    file_close(&lock);
    return is_issued;
}

static Code tidy(const char *typed)
{
    Code code = {""};

    for (size_t length = 0; *typed && length < sizeof code.text - 1; typed++)
        if (*typed != ' ' && *typed != '-')
            code.text[length++] = (char)toupper((unsigned char)*typed);
    return code;
}

/* It takes as long wherever the two differ. */
static bool matches(Code issued, Code typed)
{
    int difference = strlen(issued.text) != CODE_LENGTH;

    for (size_t i = 0; i < sizeof issued.text; i++)
        difference |= issued.text[i] ^ typed.text[i];
    return difference == 0;
}

static bool is_fresh(Path path)
{
    enum { LIFE = 60 * CODE_MINUTES };
    struct stat status;

    return lstat(path.text, &status) == 0 && llabs((long long)time(NULL) - status.st_mtime) < LIFE;
}

bool code_is_waiting(const Store *store, const char *name)
{
    return is_fresh(code_path(store, name));
}

bool code_redeem(const Store *store, const char *typed, Name *name)
{
    DIR *folder = opendir(path_in(store->account, "codes").text);
    bool is_found = false;

    for (const char *file; (file = file_next_name(&folder));) {
        Path path = code_path(store, file);
        Code issued;

        if (!store_is_player_name(file) ||
            !file_read_text(path.text, issued.text, sizeof issued.text))
            continue;
        if (!is_fresh(path))
            unlink(path.text);
        else if (!is_found && matches(tidy(issued.text), tidy(typed)) && unlink(path.text) == 0)
            is_found = text_format(name->text, sizeof name->text, "%s", file);
    }
    return is_found;
}

void code_withdraw(const Store *store, const char *name)
{
    unlink(code_path(store, name).text);
}
