#include "store/arcade/key.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/files.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define METHOD "publickey "

bool key_is_well_formed(const char *text)
{
    size_t type = strspn(text, LETTERS_AND_DIGITS "-@.");

    if (type == 0 || text[type] != ' ' || strstr(text, "-cert-"))
        return false;

    size_t blob = strspn(text + type + 1, LETTERS_AND_DIGITS "+/=");
    return blob > 0 && !text[type + 1 + blob] && type + 1 + blob < KEY_SIZE;
}

static bool is_from_sshd(const struct stat *status)
{
    return (status->st_uid == geteuid() || status->st_uid == 0) &&
           !(status->st_mode & (S_IWGRP | S_IWOTH));
}

/* The file has a line for each method that the visitor passed. */
bool key_read_proved(const char *path, PublicKey *key)
{
    char text[4 * KEY_SIZE];
    struct stat status;
    int fd = path ? file_open_regular(AT_FDCWD, path, O_RDONLY | O_NOFOLLOW, &status) : -1;
    ssize_t count = fd >= 0 && is_from_sshd(&status) ? read(fd, text, sizeof text) : -1;

    file_close(&fd);
    if (count < 0 || count == sizeof text)
        return false;
    text[count] = '\0';
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));)
        if (strncmp(line, METHOD, strlen(METHOD)) == 0)
            return key_is_well_formed(line + strlen(METHOD)) &&
                   text_format(key->text, sizeof key->text, "%s", line + strlen(METHOD));
    return false;
}
